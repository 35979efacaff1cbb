import type { LogRecord, Subject } from '../read/record';

/** Lines count from 0, and `last` is inclusive. */
export interface Extent {
  readonly first: number;
  readonly last: number;
}

/** A command with its output. */
export interface Section extends Extent {
  readonly command: string;
  /** The line on which its output starts, if it printed anything. */
  readonly output: number | undefined;
}

export interface Mention extends Pick<Subject, 'context' | 'namespace' | 'container'> {
  readonly line: number;
  readonly pod: string;
  /** No line above it, under the same command, is about this pod. */
  readonly isFirst: boolean;
}

/** What a reader finds their way by, each kind in the order of the text. */
export interface Landmarks {
  readonly sections: Section;
  readonly mentions: Mention;
  /** Stack traces and runs of repeats. */
  readonly folds: Extent;
  /** The line of each. */
  readonly restarts: number;
}

export type Kind = keyof Landmarks;

/** How many of each kind are kept. VS Code folds no more than 5,000 regions. */
export const MOST_LANDMARKS: Readonly<Record<Kind, number>> = {
  sections: 1000,
  mentions: 2000,
  folds: 4000,
  restarts: 200,
};

export type Note = <Noted extends Kind>(kind: Noted, landmark: Landmarks[Noted]) => void;

export const firstLineOf = ({ lines }: LogRecord): number =>
  // A trace from a log that runs newest first starts on its last line.
  Math.min(lines[0].span.line, lines.at(-1)?.span.line ?? Infinity);

export const lastLineOf = ({ lines }: LogRecord): number =>
  lines.reduce((last, { span }) => Math.max(last, span.line), 0);

// V8 keeps a whole chunk of input alive for the sake of any substring of it; a clone is free of that.
export const detached = structuredClone;
