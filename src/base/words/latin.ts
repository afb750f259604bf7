export const BLANK = 0x20;
/** A character that only folding the whole text gets right. */
export const COMPLEX = 0;

/** The Latin blocks, and dashes and quotes. None of these characters changes its neighbours. */
const PLAIN_RANGES = [
  [0, 0x250],
  [0x2010, 0x2028],
];

const FOLDED = new Uint16Array(2 ** 16).fill(COMPLEX);
for (const [start, end] of PLAIN_RANGES) {
  for (let code = start; code < end; code++) {
    const folded = String.fromCharCode(code).normalize("NFKC").toLowerCase();
    if (folded.length === 1) FOLDED[code] = /[\p{L}\p{N}]/u.test(folded) ? folded.charCodeAt(0) : BLANK;
  }
}

/** A letter or digit in lower-case NFKC, BLANK for what parts words, or COMPLEX. It spares hot loops making strings. */
export function foldLatin(code: number): number {
  return FOLDED[code];
}
