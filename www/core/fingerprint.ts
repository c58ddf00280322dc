/** A short name for a text, to know it again by: its length and its FNV-1a hash. */
export function fingerprint(written: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < written.length; at++)
    hash = Math.imul(hash ^ written.charCodeAt(at), 0x01000193);
  return `${written.length}-${hash >>> 0}`;
}
