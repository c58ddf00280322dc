/** Some browsers go on reading a download's address well after the click. */
const KEEP_MILLISECONDS = 60_000;

/** Saves `contents` to the user's downloads. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
