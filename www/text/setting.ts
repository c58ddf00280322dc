/** The numbers of a walk that its sentences quote. */
export interface Setting {
  /** The piece's start, already written out. */
  start: string;
  n: number;
  k: number;
}
