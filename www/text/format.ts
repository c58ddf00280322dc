// Numbers in the language of the moment. Rounding never shows 0 or 1 for what is not.

import type { Decimal, Ratio } from "#solver";
import { inDecimals } from "./decimals.ts";
import { type Language, language } from "./index.ts";

type Amount = number | Decimal;

export const toDecimal = (amount: Amount): Decimal =>
  typeof amount === "number" ? { mantissa: amount, exponent: 0 } : amount;

/** 0 for what is too small to hold. */
export function toNumber(amount: Amount): number {
  const { mantissa, exponent } = toDecimal(amount);
  return mantissa === 0 || mantissa === Infinity ? mantissa : mantissa * 10 ** exponent;
}

export const whole = (value: number): string => inDecimals(language, value, 0, 0);
export const fixed = (value: number, decimals: number): string =>
  inDecimals(language, value, decimals, decimals);
export const decimalMark = (): string => fixed(0.5, 1)[1];
/** With as few decimals as it needs: for ticks. */
export const brief = (value: number): string => inDecimals(language, value, 0, 8);

export const superscript = (power: number): string =>
  String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"["0123456789-".indexOf(digit)]);

export const powerOfTen = (power: number): string => `10${superscript(power)}`;

export function scientific(amount: Amount, digits: number): string {
  const { mantissa, exponent } = toDecimal(amount);
  const [leading, power] = mantissa
    .toExponential(digits - 1)
    .split("e")
    .map(Number);
  return `${fixed(leading, digits - 1)}\u00a0×\u00a0${powerOfTen(power + exponent)}`;
}

/** To so many decimals, or as a bound where that would read as 0 or as `certain`. */
export function bounded(value: number, decimals: number, certain = Number.NaN): string {
  const unit = 10 ** -decimals;
  if (value === 0 || value === certain) return whole(value);
  if (value < unit / 2) return `<${fixed(unit, decimals)}`;
  if (value < certain && value >= certain - unit / 2) return `>${fixed(certain - unit, decimals)}`;
  return fixed(value, decimals);
}

/** A chance to so many significant digits. */
export function chance(amount: Amount, digits = 3): string {
  const value = toNumber(amount);
  if (toDecimal(amount).mantissa === 0) return whole(0);
  if (value < 1e-4) return scientific(amount, digits);
  return bounded(value, digits - 1 - Math.min(-1, Math.floor(Math.log10(value))), 1);
}

/** A percentage to so many decimals. */
export function share(value: number, decimals: number): string {
  // Multiplying could round a chance that is not certain up to 100.
  return `${bounded(value < 1 ? Math.min(value * 100, 100 - 1e-9) : 100, decimals, 100)}%`;
}

/**
 * A chance as a percentage, unless it is too small for that to mean much. To be compared with `like`,
 * it takes that one's notation, as long as that needs no long row of zeros.
 */
export function percent(amount: Amount, decimals = 2, like = amount): string {
  const value = toNumber(amount);
  const isTiny = toNumber(like) < 1e-4 || value < 1e-7;
  if (toDecimal(amount).mantissa > 0 && isTiny) return scientific(amount, decimals + 2);
  const extra = value > 0 && value < 0.01 ? -2 - Math.floor(Math.log10(value)) : 0;
  return share(value, decimals + extra);
}

/** A whole number or a fraction of any length, given as digits. A long one loses its middle. */
export function digits(all: string): string {
  if (all === "inf") return whole(Infinity);
  if (all.startsWith("-")) return `−${digits(all.slice(1))}`;
  const parts = all.split("/");
  const most = parts.some(({ length }) => length > 15) ? 11 : 15;
  const written = (part: string) =>
    part.length <= most ? whole(Number(part)) : `${part.slice(0, 6)}…${part.slice(-4)}`;
  return parts.map(written).join("/");
}

export const place = ({ x, y }: { x: number; y: number }): string =>
  `(${x},\u00a0${y})`.replaceAll("-", "−");

export const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

export function lowestTerms({ ways, outOf }: Ratio): Ratio {
  return { ways: ways / commonDivisor(ways, outOf), outOf: outOf / commonDivisor(ways, outOf) };
}

/** A chance, exactly: as a decimal if it counts tenths or the like, and otherwise as a fraction. */
export function ratio(counted: Ratio): string {
  const { ways, outOf } = lowestTerms(counted);
  const isDecimal = outOf >= 10 && outOf % 5 === 0 && 1e6 % outOf === 0;
  return isDecimal || outOf === 1 ? brief(ways / outOf) : `${ways}/${outOf}`;
}

/** A chance as a percentage, unless that would round it. */
export function exactPercent(counted: Ratio): string {
  const { ways, outOf } = lowestTerms(counted);
  return 1e6 % outOf === 0 ? briefPercent(ways / outOf) : `${ways}/${outOf}`;
}

/** A number as the solver writes it, with the language's decimal mark. */
export const localised = (written: string): string => written.replace(".", decimalMark());

/** The same, with a true minus sign. */
export const numeral = (written: string): string => localised(written).replace("-", "−");

/** A number of things, perhaps out of `whole`. However large or small, it has two digits or more. */
export function amount(number: Amount, decimals: number, whole?: number): string {
  const [value, { mantissa }] = [toNumber(number), toDecimal(number)];
  if (mantissa < 0) return `−${amount({ ...toDecimal(number), mantissa: -mantissa }, decimals)}`;
  if (decimals > 0 && mantissa > 0 && value < 10 ** (1 - decimals)) return chance(number, 2);
  const isHuge = value >= 1e9 && mantissa < Infinity;
  return isHuge ? scientific(number, 4) : bounded(value, decimals, whole);
}

const compacts: Partial<Record<Language, Intl.NumberFormat>> = {};

/** A large count in few characters, such as 1.2M. */
export function compact(value: number): string {
  const format = compacts[language] ?? new Intl.NumberFormat(language, { notation: "compact" });
  compacts[language] = format;
  return format.format(Math.round(value));
}

export const briefPercent = (share: number): string => `${brief(100 * share)}%`;

/** A typed number for a link, where commas divide a list: without thousands' marks, and with a point. */
export const unlocalised = (typed: string): string =>
  (/^[1-9]\d{0,2}([.,\s]\d{3})+$/.test(typed) && !typed.includes(decimalMark())
    ? typed.replace(/\D/g, "")
    : typed
  ).replaceAll(",", ".");
