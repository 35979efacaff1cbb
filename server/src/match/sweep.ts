import { viewOf, WINDOW, type KeyFilter } from './literal-keys';

/** How far a sweep reads ahead. Setting out costs as much as a short line does, so one sweep serves many. */
const AHEAD = 32 * 1024;

/** The places in a stretch of text where a literal may stand. Only the low byte of a character counts. */
export class Sweep {
  codes = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  /** In order. */
  places = new Int32Array(0);
  count = 0;
  /** Whether the stretch has a character that one byte cannot hold. */
  isWide = false;

  private bytes = Buffer.alloc(0);
  private text = '';
  private from = 0;
  private to = 0;
  private cursor = 0;

  constructor(private readonly filter: KeyFilter) {}

  /** Has this part of the text swept, and gives where it starts in `codes`. */
  cover(text: string, from: number, to: number): number {
    if (from < this.from || to > this.to || text !== this.text) {
      this.from = from;
      this.to = Math.min(text.length, Math.max(to, from + AHEAD));
      this.read(text.slice(from, this.to));
    }
    // Equal strings are quick to compare only if they are one and the same.
    this.text = text;
    return from - this.from;
  }

  /** The first of `places` from `at` on. It is quick when lines are asked for in their order. */
  firstFrom(at: number): number {
    const { places, count } = this;
    let { cursor } = this;
    while (cursor > 0 && (places[cursor - 1] as number) >= at) cursor--;
    while (cursor < count && (places[cursor] as number) < at) cursor++;
    return (this.cursor = cursor);
  }

  private read(stretch: string): void {
    if (stretch.length > this.bytes.length) {
      this.bytes = Buffer.alloc(2 * stretch.length);
      this.codes = viewOf(this.bytes);
      this.places = new Int32Array(stretch.length);
    }
    this.bytes.write(stretch, 'latin1');
    this.count = this.filter.sift(this.codes, stretch.length - WINDOW + 1, this.places);
    this.isWide = /[\u0100-\uffff]/.test(stretch);
    this.cursor = 0;
  }
}
