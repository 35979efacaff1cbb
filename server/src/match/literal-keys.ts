/** The bundler puts an enum's numbers in place, where it leaves a constant to be looked up at each step. */
const enum Bits {
  /** Six bits of each character, which are the same in both cases. */
  Fold = 0x5f5f5f5f,
  FilterShift = 18,
}

/** How many characters a key covers, and so the shortest literal that can be looked for. */
export const WINDOW = 6;

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

/** Four characters as one number. */
export function wordAt(codes: DataView, at: number): number {
  return codes.getInt32(at, true) & Bits.Fold;
}

/** The hash of the six characters that start here. */
export function keyAt(codes: DataView, at: number): number {
  return Math.imul(wordAt(codes, at), 0x2c1b3c6d) ^ Math.imul(wordAt(codes, at + 2), 0x297a2d39);
}

/** A set of keys that may hold too many, small enough to stay in the processor's cache. */
export class KeyFilter {
  private readonly bits = new Int32Array(2 ** (32 - Bits.FilterShift));

  add(key: number): void {
    const slot = key >>> Bits.FilterShift;
    this.bits[slot] = (this.bits[slot] as number) | (1 << (key >>> 13)) | (1 << (key >>> 8));
  }

  /** Fills `places` with each even place below `end` whose key it may hold. Returns their number. */
  sift(codes: DataView, end: number, places: Int32Array): number {
    const { bits } = this;
    let count = 0;

    for (let at = 0; at < end; at += 2) {
      const key = keyAt(codes, at);
      const slot = bits[key >>> Bits.FilterShift] as number;
      if ((slot >>> (key >>> 13)) & (slot >>> (key >>> 8)) & 1) places[count++] = at;
    }
    return count;
  }
}
