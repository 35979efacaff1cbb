import { RequestType } from './protocol';
import type { Timeline } from '../../outline/timeline';

export interface DocumentTimeline extends Timeline {
  /** Lines count in the whole text, and a live document starts with this one. */
  readonly firstLine: number;
}

/** Null for a document that is not under diagnosis. */
export const GetTimeline = new RequestType<{ uri: string }, DocumentTimeline | null, void>(
  'kubeTriage/timeline',
);
