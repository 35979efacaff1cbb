import { Assembler } from './assembler';
import { cleanHeader } from './clean';
import { LineCutter, MAX_LINE_LENGTH } from './lines';
import type { LogRecord, Subject } from './record';
import { firstScene } from './scene';
import type { Span } from './span';
import type { Unwrapped } from './wrappers';
import { unwrap } from './wrappers';

const MOST_WRITERS = 5000;
const MOST_PARTS = 200;

/** Turns text into records. It takes any text in any pieces, and never throws. */
export class Reader {
  readonly lines = new LineCutter();
  private readonly assembler: Assembler;
  private readonly writers = new Set<string>();
  private parts: readonly Unwrapped[] = [];

  constructor(onRecord: (record: LogRecord) => void, subject: Subject = {}) {
    this.assembler = new Assembler(firstScene(subject), onRecord);
  }

  /** Reports each record that the text completes. */
  append(text: string): void {
    this.lines.append(text, (span) => this.read(span));
  }

  /** The records that would follow if the text ended here. More text may still extend them. */
  pending(): LogRecord[] {
    const records: LogRecord[] = [];
    const assembler = this.assembler.fork((record) => records.push(record));
    const { unfinished } = this.lines;
    const line = joinParts(unfinished ? [...this.parts, unwrap(unfinished, this.writers)] : this.parts);
    if (line) assembler.add(line);
    assembler.finish();
    return records;
  }

  private read(span: Span): void {
    const header = this.parts.length === 0 ? cleanHeader(span.text) : undefined;
    if (header) return this.assembler.addClean(span, header);

    const line = unwrap(span, this.writers);
    if (line.writer?.pod && this.writers.size < MOST_WRITERS) {
      this.writers.add(`${line.writer.pod}/${line.writer.container}`);
    }
    if (!line.partial && this.parts.length === 0) return this.assembler.add(line);

    this.parts = [...this.parts, line];
    const length = this.parts.reduce((sum, part) => sum + part.span.text.length, 0);
    if (line.partial && this.parts.length < MOST_PARTS && length < MAX_LINE_LENGTH) return;
    this.assembler.add(joinParts(this.parts) ?? line);
    this.parts = [];
  }
}

function joinParts([first, ...rest]: readonly Unwrapped[]): Unwrapped | undefined {
  return first && { ...first, span: rest.reduce((span, part) => span.join(part.span), first.span) };
}
