/** What the title of a walk's picture quotes. */
export interface Titled {
  /** These two are already written out. */
  start: string;
  size: string;
  k: number;
}
