import { getSystemErrorMap } from "node:util";

/**
 * The system's own words for an error, without Node's codes.
 * @param {unknown} error
 */
export function reason(error) {
  const { errno, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
