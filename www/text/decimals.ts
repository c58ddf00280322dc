// Writes a number as `Intl.NumberFormat` does. The first use of that reads every locale that the
// browser has, which would hold up the first picture by a whole frame.

const COMMA = { point: ",", thousands: "." };
const MARKS = { en: { point: ".", thousands: "," }, pt: COMMA, vi: COMMA, ro: COMMA };

export type Locale = keyof typeof MARKS;

/** In units of its last decimal. Unlike `toFixed`, this rounds 0.285 up, as a reader would. */
function rounded(size: number, decimals: number): bigint {
  const [mantissa, power] = size.toExponential().split("e");
  const [digits, kept] = [mantissa.replace(".", ""), Number(power) + 1 + decimals];
  if (kept < 0) return 0n;
  return BigInt(digits.padEnd(kept, "0").slice(0, kept)) + BigInt(digits[kept] >= "5");
}

export function inDecimals(locale: Locale, value: number, least: number, most: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "∞");
  const { point, thousands } = MARKS[locale];
  const units = rounded(Math.abs(value), most);
  const digits = String(units).padStart(most + 1, "0");
  const at = digits.length - most;
  const whole = digits.slice(0, at).replace(/\B(?=(\d{3})+$)/g, thousands);
  const decimals = digits.slice(at).replace(/0+$/, "").padEnd(least, "0");
  return (value < 0 && units > 0n ? "-" : "") + whole + (decimals && point + decimals);
}
