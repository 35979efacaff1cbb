import { RequestType } from './protocol';

export interface ResolvedFix {
  /** Quoted for the user's shell. */
  readonly command: string;
  /** What to know before running it: it changes the cluster, holds a placeholder, or will not help. */
  readonly warnings: readonly string[];
}

/** The fix behind the id in a hover link or a code action; null once the server has forgotten it. */
export const ResolveFix = new RequestType<{ id: string }, ResolvedFix | null, void>('kubeTriage/resolveFix');
