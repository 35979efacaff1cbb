import { Span } from './span';

export const MAX_LINE_LENGTH = 1_000_000;

const LONE_RETURN = /\r(?!\n)/g;

/** Cuts text that arrives in any pieces into lines, at the same breaks as an editor: LF, CRLF and CR. */
export class LineCutter {
  /** The first line that was cut short at `MAX_LINE_LENGTH`. */
  firstLongLine: number | undefined;
  private line = 0;
  private rest = '';
  private afterReturn = false;

  get count(): number {
    return this.line + (this.rest ? 1 : 0);
  }

  /** The last line, while it has no break yet. */
  get unfinished(): Span | undefined {
    return this.rest ? new Span(this.rest, this.line) : undefined;
  }

  append(piece: string, onLine: (span: Span) => void): void {
    if (!piece) return;
    let start = this.afterReturn && piece.startsWith('\n') ? 1 : 0;
    this.afterReturn = piece.endsWith('\r');
    const text = piece.includes('\r') ? piece.replace(LONE_RETURN, '\n') : piece;

    for (let end = text.indexOf('\n', start); end >= 0; end = text.indexOf('\n', start)) {
      const line = this.extended(text.slice(start, text.charCodeAt(end - 1) === 13 ? end - 1 : end));
      onLine(this.rest ? new Span(line, this.line) : new Span(line, this.line, text, start));
      this.line++;
      this.rest = '';
      start = end + 1;
    }
    this.rest = this.extended(text.slice(start));
  }

  private extended(text: string): string {
    const room = MAX_LINE_LENGTH - this.rest.length;
    if (text.length > room) this.firstLongLine ??= this.line;
    return this.rest + (text.length > room ? text.slice(0, room) : text);
  }
}
