import { Reader } from './reader';
import type { LogRecord, Range, Subject } from './record';
import { Span } from './span';

/** A line in kubectl's words that stands for a field of an object. */
export interface Row {
  readonly text: string;
  readonly stamp?: string;
  /** Finding a field's place is slow, so it waits until a finding needs one. */
  readonly place: () => Range;
}

class StandIn extends Span {
  constructor(
    private readonly row: Row,
    index: number,
  ) {
    super(row.text, index);
  }

  override locate(): Range {
    return this.row.place();
  }
}

/** The records of rows that all speak of one object, which is their source. */
export function readRows(object: string, subject: Subject, rows: readonly Row[]): LogRecord[] {
  const records: LogRecord[] = [];
  const reader = new Reader((record) => records.push(record), { subject, section: { owner: object } });

  rows.forEach((row, index) => reader.addLine(new StandIn(row, index)));
  return [...records, ...reader.pending()].map((record) => ({
    ...record,
    stamp: rows[record.lines[0].span.line]?.stamp,
  }));
}
