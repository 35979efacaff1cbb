import type { Range, Subject } from '../read/record';

/** A line of a real file. It has columns of its own where the text that was read only stands for it. */
export type Place = { readonly path: string | undefined } & (Range | Pick<Range, 'line'>);

/** Finds the place of a line of one part, counted from the part's start. */
export type Locate = (line: number) => Place;

/** Takes an input's texts, one after another. */
export interface PartSink {
  start(subject: Subject, locate: Locate): void;
  append(text: string): void;
  /** A whole part, each of whose rows stands for a place. */
  addRows(subject: Subject, rows: readonly string[], locate: Locate): void;
}
