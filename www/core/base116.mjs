// Bytes as 116 of the ASCII characters, which a script block holds as they are. Seven carry six bytes,
// so the page is an eighth smaller than it would be in base64. The build imports this too, so it is
// JavaScript.

/** Left out: NUL, white space and line ends, which tools change; 26, 27 and 127, which mean things to them; and < and \. */
const LEFT_OUT = [0, 9, 10, 11, 12, 13, 26, 27, 32, 60, 92, 127];
const LETTERS = [...Array(128).keys()].filter((it) => !LEFT_OUT.includes(it));
const BASE = LETTERS.length;
const DIGITS = Uint8Array.from(Array(128).keys(), (it) => LETTERS.indexOf(it));

/** @param {Uint8Array} bytes */
export function toBase116(bytes) {
  // The closing 1 says where the bytes end.
  const closed = [...bytes, 1, 0, 0, 0, 0, 0];
  const letters = [];
  for (let at = 0; at + 6 <= closed.length; at += 6) {
    const value = closed.slice(at, at + 6).reduce((sum, byte) => 256 * sum + byte);
    for (let place = 6; place >= 0; place--)
      letters.push(LETTERS[Math.floor(value / BASE ** place) % BASE]);
  }
  return new TextDecoder().decode(Uint8Array.from(letters));
}

/** @param {string} written */
export function fromBase116(written) {
  // Much quicker than `encode`, which does not know the length.
  const letters = new Uint8Array(written.length);
  new TextEncoder().encodeInto(written, letters);
  const view = new DataView(letters.buffer);
  let length = 0;
  for (let at = 0; at < letters.length; at += 7, length += 6) {
    let value = 0;
    for (let place = at; place < at + 7; place++) value = BASE * value + DIGITS[letters[place]];
    view.setUint16(length, value / 2 ** 32);
    view.setUint32(length + 2, value);
  }
  return letters.subarray(0, letters.lastIndexOf(1, length - 1));
}
