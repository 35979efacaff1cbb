import { Assembler } from './assembler';
import { cleanHeader } from './clean';
import { LineCutter, MAX_LINE_LENGTH } from './lines';
import type { LogRecord, Subject } from './record';
import type { Scene } from './scene';
import { firstScene } from './scene';
import type { Span } from './span';
import { UpsideDown } from './upside-down';
import type { Unwrapped } from './wrappers';
import { unwrap } from './wrappers';

const MOST_WRITERS = 5000;
const MOST_PARTS = 200;

export interface ReaderOptions extends Pick<Scene, 'section'> {
  /** What is known of the whole text. */
  readonly subject?: Subject;
  /** Sees each line that is no clean log line, and keeps it from the reader by returning true. */
  readonly divert?: (line: Span) => boolean;
}

/** Turns text into records. It takes any text in any pieces, and never throws. */
export class Reader {
  readonly lines = new LineCutter();
  private readonly assembler: Assembler;
  private readonly writers = new Set<string>();
  private readonly frames = new UpsideDown<Unwrapped>();
  private parts: readonly Unwrapped[] = [];

  constructor(
    onRecord: (record: LogRecord) => void,
    private readonly options: ReaderOptions = {},
  ) {
    const { subject = {}, section } = options;
    this.assembler = new Assembler({ ...firstScene(subject), section }, onRecord);
  }

  /** Reports each record that the text completes. */
  append(text: string): void {
    this.lines.append(text, (span) => this.addLine(span));
  }

  /** The records that would follow if the text ended here. More text may still extend them. */
  pending({ withUnfinished = true } = {}): LogRecord[] {
    const records: LogRecord[] = [];
    const assembler = this.assembler.fork((record) => records.push(record));
    const frames = this.frames.copy();
    const unfinished = withUnfinished ? this.lines.unfinished : undefined;
    const line = joinParts(unfinished ? [...this.parts, unwrap(unfinished, this.writers)] : this.parts);
    if (line) assemble(line, frames, assembler);
    frames.release().forEach((held) => assembler.add(held));
    assembler.finish();
    return records;
  }

  /** A whole line, for a caller that makes its own. */
  addLine(span: Span): void {
    const end = this.assembler.sectionEnd;
    if (end && span.text.length > end.length && span.text.endsWith(end)) {
      this.addLine(span.slice(0, span.text.length - end.length));
      return this.addLine(span.slice(span.text.length - end.length));
    }
    const header = this.parts.length === 0 && this.frames.isEmpty ? cleanHeader(span.text) : undefined;
    if (header) return this.assembler.addClean(span, header);
    if (!end && this.options.divert?.(span)) return this.assembler.finish();

    const line = unwrap(span, this.writers);
    if (line.writer?.pod && this.writers.size < MOST_WRITERS) {
      this.writers.add(`${line.writer.pod}/${line.writer.container}`);
    }
    if (!line.partial && this.parts.length === 0) return assemble(line, this.frames, this.assembler);

    this.parts = [...this.parts, line];
    const length = this.parts.reduce((sum, part) => sum + part.span.text.length, 0);
    if (line.partial && this.parts.length < MOST_PARTS && length < MAX_LINE_LENGTH) return;
    assemble(joinParts(this.parts) ?? line, this.frames, this.assembler);
    this.parts = [];
  }
}

function assemble(line: Unwrapped, frames: UpsideDown<Unwrapped>, assembler: Assembler): void {
  if ((!frames.isEmpty || !assembler.expectsFrames) && frames.hold(line)) return;
  if (!frames.isEmpty) frames.release().forEach((held) => assembler.add(held));
  assembler.add(line);
}

function joinParts([first, ...rest]: readonly Unwrapped[]): Unwrapped | undefined {
  return first && { ...first, span: rest.reduce((span, part) => span.join(part.span), first.span) };
}
