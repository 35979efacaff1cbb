import { RequestType, type Range } from './protocol';
import type { Role } from '../../judge/finding';

export interface Mark {
  readonly range: Range;
  readonly role: Role;
  /** Whether a diagnostic already underlines it, as it does the first occurrence of a finding. */
  readonly listed: boolean;
}

export interface MarksParams {
  readonly uri: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The occurrences in some lines of a document. */
export const Marks = new RequestType<MarksParams, Mark[], void>('kubeTriage/marks');
