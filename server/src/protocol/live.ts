import { NotificationType, RequestType, type Range } from './library';
import type { Workload } from './pods';

export const LIVE_SCHEME = 'kube-triage';

export interface Volume {
  readonly lines: number;
  readonly characters: number;
}

/** The most that a live document holds. VS Code stops colouring at 20 MiB or 300,000 lines. */
export const WINDOW: Volume = { lines: 200_000, characters: 16 * 1024 ** 2 };
/** What a growing document starts again with when it is full. No new line is shown while that is opened. */
export const RENEWED_WINDOW: Volume = { lines: 2000, characters: 256 * 1024 };

export interface PodTarget {
  readonly context: string;
  readonly namespace: string;
  readonly pod: string;
  readonly container?: string;
}

export interface PodFeed extends PodTarget {
  readonly kind: 'logs' | 'previous' | 'follow' | 'workload' | 'events' | 'diagnosis';
  readonly workload?: Workload;
  readonly version?: string;
}

export interface CommandFeed {
  readonly kind: 'command';
  readonly context: string | undefined;
}

/** Where a live text comes from. The client keeps it, to hand it to a restarted server. */
export type LiveFeed = PodFeed | CommandFeed;

export const isFollowed = ({ kind }: LiveFeed): boolean => kind === 'follow' || kind === 'workload';

export interface LiveStatus {
  readonly uri: string;
  /** How many lines the server has. */
  readonly total: number;
  /** More lines may come. */
  readonly running: boolean;
  /** Why none come for now. */
  readonly interruption?: string;
  /** What is missing from the text, and is not said in it. */
  readonly warnings: readonly string[];
  /** How many findings occur only above the window. */
  readonly findingsAbove: number;
}

export interface LiveOpened {
  readonly source: LiveFeed;
  readonly status: LiveStatus;
  /** False if the text at this URI is the one that was already there. */
  readonly fresh: boolean;
}

export interface Piece {
  readonly first: number;
  readonly end: number;
  /** Whole lines, each with its break. */
  readonly text: string;
}

export interface Remains {
  readonly status: LiveStatus;
  readonly source: LiveFeed;
  /** The document's text. */
  readonly text: string;
  /** How many lines were outside the document. */
  readonly lost: number;
  /** When the document last had every line, in milliseconds since the epoch. */
  readonly completeAt: number;
}

/** Answers when a followed log has begun, or any other is whole. A failure becomes the text. Null if cancelled. */
export const OpenLive = new RequestType<PodFeed, LiveOpened | null, void>('kubeTriage/openLive');

/** Gives a restarted server what is left of a text, and follows on from there. */
export const RestoreLive = new RequestType<Remains, LiveStatus, void>('kubeTriage/restoreLive');

export const DidChangeLive = new NotificationType<LiveStatus>('kubeTriage/didChangeLive');

/** The next lines from a line on; with no `from`, a new window that ends with the last line. */
export const ReadLive = new RequestType<{ uri: string; from?: number }, Piece | null, void>(
  'kubeTriage/readLive',
);

/** The editor has these lines. Only now are they diagnosed, or a squiggle could arrive before its line. */
export const DidShowLive = new NotificationType<{ uri: string; first: number; end: number }>(
  'kubeTriage/didShowLive',
);

/** The finding that ranks first among those shown from a line of the text on, noise aside. */
export const LiveCause = new RequestType<{ uri: string; from: number }, Range | null, void>(
  'kubeTriage/liveCause',
);

/** Writes the whole text. Gives the reason if it could not. */
export const SaveLive = new RequestType<{ uri: string; path: string }, string | null, void>(
  'kubeTriage/saveLive',
);

/** Ends what feeds the text, and keeps the text. */
export const StopLive = new NotificationType<{ uri: string }>('kubeTriage/stopLive');

export const CloseLive = new NotificationType<{ uri: string }>('kubeTriage/closeLive');
