import { RequestType, type Range } from './protocol';
import type { Role } from '../../judge/finding';
import type { Failure } from '../../input/contents';
import type { Way } from '../fixes/offered-fix';

export interface Place {
  /** In a folder, the file's path inside it. */
  readonly file?: string;
  readonly range: Range;
}

/** Every string here and below is plain text, and may hold log text. */
export interface ListedFinding {
  readonly id: string;
  readonly rule: string;
  readonly role: Role;
  /** How it is drawn: its role, unless the program got past it or the user chose a severity. */
  readonly mark: Role;
  /** The `id` of the finding that it follows from. */
  readonly cause?: string;
  readonly title: string;
  readonly verdict: string;
  readonly explanation: string;
  readonly count: number;
  /** From its first time to its last. */
  readonly period?: string;
  readonly pods: readonly string[];
  /** None if it occurs only above a live document's window. */
  readonly place?: Place;
}

export interface FindingList {
  /** Ranked. */
  readonly findings: readonly ListedFinding[];
  /** Nothing shows that the text comes from Kubernetes, so only a few causes are listed. */
  readonly quiet: boolean;
  /** The muted rules that have findings here. */
  readonly muted: readonly string[];
  /** The limits that the text went past. */
  readonly notes: readonly string[];
  readonly unreadable: readonly Failure[];
  readonly skipped: readonly Failure[];
}

export interface ListedOccurrence {
  readonly place: Place;
  readonly time?: string;
  readonly pod?: string;
  readonly text: string;
}

export interface ListedFix {
  /** The argument of the commands that copy and run a fix. */
  readonly id: string;
  readonly title: string;
  readonly command: string;
  readonly warnings: readonly string[];
  readonly changes: boolean;
  readonly way: Way;
}

export interface FindingDetails {
  /** The first ones and the last. */
  readonly occurrences: readonly ListedOccurrence[];
  readonly fixes: readonly ListedFix[];
}

/** For a document, a file that is diagnosed on disk, or a folder. Null if nothing is diagnosed at the URI. */
export const ListFindings = new RequestType<{ uri: string }, FindingList | null, void>(
  'kubeTriage/listFindings',
);

export const DescribeFinding = new RequestType<{ uri: string; id: string }, FindingDetails | null, void>(
  'kubeTriage/describeFinding',
);
