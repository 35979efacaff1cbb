import type { Range } from './record';

type Replace = (match: string, ...groups: string[]) => string;

/** Part of a line, rewritten any number of times, that still knows its columns in the original text. */
export class Span {
  constructor(
    readonly text: string,
    readonly line: number,
    /** The piece of input that holds this text unchanged, at `offset`. One pass over it can serve many lines. */
    readonly piece: string | undefined = undefined,
    readonly offset = 0,
  ) {}

  locate(start = 0, end = this.text.length): Range {
    return { line: this.line, start, end };
  }

  slice(start: number, end = this.text.length): Span {
    return start === 0 && end === this.text.length ? this : new Slice(this, start, end);
  }

  /** `pattern` must be global, and never match nothing. */
  rewrite(pattern: RegExp, replace: Replace): Span {
    const text = this.text.replace(pattern, replace);
    return text === this.text ? this : new Rewrite(text, this, pattern, replace);
  }

  join(next: Span, separator = ''): Span {
    return new Join(this, separator, next);
  }
}

class Slice extends Span {
  constructor(
    private readonly parent: Span,
    private readonly start: number,
    end: number,
  ) {
    super(parent.text.slice(start, end), parent.line, parent.piece, parent.offset + start);
  }

  override locate(start = 0, end = this.text.length): Range {
    return this.parent.locate(start + this.start, end + this.start);
  }
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly parentStart: number;
  readonly parentEnd: number;
}

function lastEditBefore(edits: readonly Edit[], position: number): Edit | undefined {
  let low = 0;
  for (let high = edits.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((edits[middle]?.start ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return edits[low - 1];
}

/** Few lines are ever located, so the map is worked out on the first request. */
class Rewrite extends Span {
  private edits: Edit[] | undefined;

  constructor(
    text: string,
    private readonly parent: Span,
    private readonly pattern: RegExp,
    private readonly replace: Replace,
  ) {
    super(text, parent.line);
  }

  override locate(start = 0, end = this.text.length): Range {
    const edits = (this.edits ??= this.findEdits());
    const before = lastEditBefore(edits, start + 1);
    const within = lastEditBefore(edits, end);
    const from = !before
      ? start
      : start < before.end
        ? before.parentStart
        : before.parentEnd + start - before.end;
    const to = !within ? end : within.parentEnd + Math.max(0, end - within.end);
    return this.parent.locate(from, Math.max(from, to));
  }

  private findEdits(): Edit[] {
    const { pattern, parent } = this;
    const edits: Edit[] = [];

    for (let shift = 0, match = pattern.exec(parent.text); match; match = pattern.exec(parent.text)) {
      const { length } = this.replace(match[0], ...match.slice(1));
      const start = match.index + shift;
      shift += length - match[0].length;
      edits.push({ start, end: start + length, parentStart: match.index, parentEnd: pattern.lastIndex });
    }
    return edits;
  }
}

/** One logical line written as two. A range stays on one line: the one that holds most of it. */
class Join extends Span {
  constructor(
    private readonly head: Span,
    separator: string,
    private readonly tail: Span,
  ) {
    super(head.text + separator + tail.text, head.line);
  }

  override locate(start = 0, end = this.text.length): Range {
    const headEnd = this.head.text.length;
    const tailStart = this.text.length - this.tail.text.length;
    return headEnd - start > end - tailStart
      ? this.head.locate(Math.min(start, headEnd), Math.min(end, headEnd))
      : this.tail.locate(Math.max(0, start - tailStart), Math.max(0, end - tailStart));
  }
}
