import { RequestType, type Range } from './protocol';
import type { Role } from '../../judge/finding';

export interface Analyzed {
  /** The finding that ranks first, unless there is only noise. */
  readonly top?: { readonly role: Role; readonly range: Range };
}

/** Treats an open document as a container's log, until it closes. Null if it could not be analysed. */
export const Analyze = new RequestType<{ uri: string }, Analyzed | null, void>('kubeTriage/analyze');
