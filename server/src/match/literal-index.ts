import type { Span } from '../read/span';
import { keyAt, KeyFilter, viewOf, WINDOW, wordAt } from './literal-keys';
import { Sweep } from './sweep';

const CHINESE = /[\u4e00-\u9fff]{2}/;
const BUCKET_SHIFT = 16;
const FREQUENCY_SHIFT = 14;
/** One character of each kind that `wordAt` tells apart. */
const ANY_CHARACTER = Array.from({ length: 0x60 }, (_, code) => code).filter((code) => (code & 0x20) === 0);

/** Chinese says in a few characters what English says in many, and is rare enough to be searched for plainly. */
export function isIndexable(literal: string): boolean {
  return literal.length >= WINDOW || CHINESE.test(literal);
}

type Found<T> = (values: readonly T[], start: number) => void;

interface Literal<T> {
  readonly values: readonly T[];
  /** Where it stands in `letters`. */
  readonly start: number;
  readonly length: number;
}

interface Slot<T> {
  readonly literal: Literal<T>;
  /** Where in the literal its key starts. */
  readonly offset: number;
  readonly next: Slot<T> | undefined;
}

/**
 * Finds any of thousands of literals, in either case, in one pass whose cost hardly depends on their number.
 * The pass looks at six characters from every second place. So a literal is filed twice, under the rarest six that
 * start at an even place of it and the rarest at an odd one. It may report too much, but never too little.
 */
export class LiteralIndex<T> {
  private readonly short: [string, T[]][] = [];
  /** The literals, end to end. */
  private readonly letters: DataView;
  private readonly buckets = new Array<Slot<T> | undefined>(2 ** (32 - BUCKET_SHIFT)).fill(undefined);
  private readonly filter = new KeyFilter();
  private readonly ofPiece = new Sweep(this.filter);
  /** For a rewritten line, which must not cost its neighbours their sweep. */
  private readonly ofLine = new Sweep(this.filter);

  constructor(items: readonly T[], literalsOf: (item: T) => readonly string[]) {
    const valuesOf = new Map<string, T[]>();
    for (const item of items) {
      for (const literal of literalsOf(item))
        valuesOf.set(literal, valuesOf.get(literal)?.concat([item]) ?? [item]);
    }
    this.letters = viewOf(Buffer.from([...valuesOf.keys()].join(''), 'latin1'));

    // What is frequent among error messages ("failed to") is frequent in logs too.
    const frequency = frequencyOf(this.letters);
    let start = 0;
    valuesOf.forEach((values, literal) => {
      if (literal.length < WINDOW) this.short.push([literal, values]);
      else this.file({ values, start, length: literal.length }, frequency);
      start += literal.length;
    });
  }

  /** Calls `found` with the values of each literal in the span, and where it starts. */
  scan({ text, piece, offset }: Span, found: Found<T>): void {
    const sweep = piece === undefined ? this.ofLine : this.ofPiece;
    const from =
      piece === undefined
        ? sweep.cover(text, 0, text.length)
        : sweep.cover(piece, offset, offset + text.length);
    const to = from + text.length;
    const { places, count, codes } = sweep;
    if (sweep.isWide && CHINESE.test(text)) this.scanShort(text, found);

    // The key of the shortest literals may start one place before them.
    for (let place = sweep.firstFrom(from - 1); place < count; place++) {
      const at = places[place] as number;
      if (at >= to) return;

      for (let entry = this.buckets[keyAt(codes, at) >>> BUCKET_SHIFT]; entry; entry = entry.next) {
        const { literal } = entry;
        const start = at - entry.offset;
        const fits = start >= from && start + literal.length <= to;
        if (fits && this.standsAt(literal, codes, start)) found(literal.values, start - from);
      }
    }
  }

  private file(literal: Literal<T>, frequency: Uint8ClampedArray): void {
    const { letters } = this;
    const { start, length } = literal;

    for (let first = start; first < start + 2 && first + WINDOW <= start + length; first++) {
      let best = first;
      for (let at = first, least = Infinity; at + WINDOW <= start + length && least > 1; at += 2) {
        const count = frequency[keyAt(letters, at) >>> FREQUENCY_SHIFT] as number;
        best = count < least ? at : best;
        least = Math.min(least, count);
      }
      this.add(keyAt(letters, best), literal, best - start);
    }
    if (length === WINDOW) this.fileBehindAnything(literal);
  }

  /** With no character to spare, a literal at an odd place shares its key with whatever stands before it. */
  private fileBehindAnything(literal: Literal<T>): void {
    const key = new DataView(new ArrayBuffer(WINDOW));
    for (let at = 1; at < WINDOW; at++) key.setUint8(at, this.letters.getUint8(literal.start + at - 1));

    for (const code of ANY_CHARACTER) {
      key.setUint8(0, code);
      this.add(keyAt(key, 0), literal, -1);
    }
  }

  private add(key: number, literal: Literal<T>, offset: number): void {
    this.filter.add(key);
    this.buckets[key >>> BUCKET_SHIFT] = { literal, offset, next: this.buckets[key >>> BUCKET_SHIFT] };
  }

  private standsAt({ start, length }: Literal<T>, codes: DataView, place: number): boolean {
    for (let end = length; end > 0; end -= 4) {
      const at = Math.max(0, end - 4);
      if (wordAt(codes, place + at) !== wordAt(this.letters, start + at)) return false;
    }
    return true;
  }

  private scanShort(text: string, found: Found<T>): void {
    const lower = text.toLowerCase();
    for (const [literal, values] of this.short) {
      const start = lower.indexOf(literal);
      if (start >= 0) found(values, start);
    }
  }
}

function frequencyOf(letters: DataView): Uint8ClampedArray {
  const counts = new Uint8ClampedArray(2 ** (32 - FREQUENCY_SHIFT));
  for (let at = 0; at + WINDOW <= letters.byteLength; at++) {
    const slot = keyAt(letters, at) >>> FREQUENCY_SHIFT;
    counts[slot] = (counts[slot] as number) + 1;
  }
  return counts;
}
