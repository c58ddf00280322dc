// Results are printed as Markdown tables, as they come.

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @type {(title: string, ...columns: string[]) => void} */
export function heading(title, ...columns) {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** @param {number} time */
export const milliseconds = (time) =>
  `${time.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
