import { haveSamePattern } from '../read/pattern';
import type { LogRecord } from '../read/record';
import { firstLineOf, lastLineOf, type Note } from './landmarks';

const SHORTEST_RUN = 3;

const bodyOf = ({ lines, body }: LogRecord): string => lines[0].escaped.slice(body);

function isRepeat(record: LogRecord, other: LogRecord): boolean {
  const isAlike = record.level === other.level && record.source.id === other.source.id;
  return isAlike && haveSamePattern(bodyOf(record), bodyOf(other));
}

/** Finds records of several lines, such as stack traces, and runs of repeats. */
export class Folds {
  private previous: LogRecord | undefined;
  private first = 0;
  private count = 0;

  constructor(private readonly note: Note) {}

  fork(note: Note): Folds {
    return Object.assign(new Folds(note), { previous: this.previous, first: this.first, count: this.count });
  }

  add(record: LogRecord): void {
    // The rows of a table are alike without being repeats.
    const mayRepeat = record.kind === 'log' || record.kind === 'text';
    if (!mayRepeat || !this.previous || !isRepeat(record, this.previous)) {
      this.finish();
      this.first = firstLineOf(record);
    }
    this.previous = record;
    this.count++;
    if (record.lines.length > 1) this.fold(firstLineOf(record), record);
  }

  finish(): void {
    if (this.previous && this.count >= SHORTEST_RUN) this.fold(this.first, this.previous);
    this.count = 0;
  }

  private fold(first: number, end: LogRecord): void {
    const last = lastLineOf(end);
    if (last > first) this.note('folds', { first, last });
  }
}
