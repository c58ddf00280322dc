// Bytes as the 91 characters from # to ~ but <, which a script block holds as they are. Two characters
// carry 13 bits, so the page is a thirteenth smaller than it would be in base64. The build
// imports this too, so it is JavaScript.

const [FIRST, SKIPPED, BASE, BITS] = [35, 60, 91, 13];

/** @param {Uint8Array} bytes */
export function toBase91(bytes) {
  const letter = (/** @type {number} */ digit) =>
    String.fromCharCode(FIRST + digit + Number(FIRST + digit >= SKIPPED));
  let [written, held, count] = ["", 0, 0];
  // The closing 1 says where the bytes end.
  for (const byte of [...bytes, 1, 0, 0]) {
    held |= byte << count;
    for (count += 8; count >= BITS; count -= BITS) {
      const value = held % 2 ** BITS;
      written += letter(value % BASE) + letter(Math.floor(value / BASE));
      held >>= BITS;
    }
  }
  return written;
}

/** @param {string} written */
export function fromBase91(written) {
  const letters = new TextEncoder().encode(written);
  let [length, held, count] = [0, 0, 0];
  for (let at = 0; at < letters.length; at += 2) {
    const low = letters[at] - FIRST - Number(letters[at] > SKIPPED);
    const high = letters[at + 1] - FIRST - Number(letters[at + 1] > SKIPPED);
    held |= (low + BASE * high) << count;
    for (count += BITS; count >= 8; count -= 8) {
      letters[length++] = held;
      held >>= 8;
    }
  }
  return letters.subarray(0, letters.lastIndexOf(1, length - 1));
}
