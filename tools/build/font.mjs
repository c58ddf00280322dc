import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import { inRoot, modified } from "../shell.mjs";
import { notice } from "./notices.mjs";

const SOURCE = inRoot("node_modules", "inter-ui", "variable", "InterVariable.woff2");
const SUBSET = inRoot("build", "inter.woff2");
const WEIGHTS = { min: 400, max: 800 };

/** Any other character falls back to a system font. */
const CHARACTERS = [
  between(" ", "~"),
  between("\u00a0", "ÿ"), // Portuguese
  "ĂăȘșȚț", // Romanian
  `ĐđĨĩŨũƠơƯư${between("Ạ", "ỹ")}`, // Vietnamese
  "\u2009\u202f‑–—‘’“”„•…′‹›",
  `${between("⁰", "₎")}ᵏᵗₖₙₜ⅛`,
  "•←↑→↓↔↗↘↺↻⇒−√∞≈≠≤≥∏∑λμπσΔ✓✗▲▶▼◀●○■□★",
].join("");

/** The CSS that embeds Inter, cut down to the characters that the page's languages need. */
export async function fontCss() {
  if ([SOURCE, fileURLToPath(import.meta.url)].some((file) => modified(file) > modified(SUBSET))) {
    const subset = await subsetFont(readFileSync(SOURCE), CHARACTERS, {
      targetFormat: "woff2",
      keepFeatures: ["ccmp", "kern", "locl", "mark", "mkmk", "tnum"],
      variationAxes: { opsz: 14, wght: WEIGHTS },
    });
    writeFileSync(SUBSET, subset);
  }
  const url = `data:font/woff2;base64,${readFileSync(SUBSET, "base64")}`;
  const face = `font-family:Inter;font-weight:${WEIGHTS.min} ${WEIGHTS.max};src:url(${url})`;
  return `${notice("inter-ui")}@font-face{${face}}`;
}

/**
 * @param {string} first
 * @param {string} last
 */
function between(first, last) {
  const start = first.charCodeAt(0);
  const length = last.charCodeAt(0) - start + 1;
  return Array.from({ length }, (_, index) => String.fromCharCode(start + index)).join("");
}
