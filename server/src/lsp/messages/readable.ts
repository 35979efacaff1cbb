import { NotificationType, RequestType, type Position } from './protocol';
import type { Filter } from '../../outline/readable/filter';

export const READABLE_SCHEME = 'kube-triage-readable';

/** The query of a view's URI: the log's own URI, in letters that no encoding changes. */
export const queryFor = (source: string): string => Buffer.from(source).toString('base64url');

export const isReadable = (uri: string): boolean => uri.startsWith(`${READABLE_SCHEME}:`);

/** The URI of the log behind a Readable View. Any other URI is its own. */
export function sourceOf(uri: string): string {
  return isReadable(uri) ? Buffer.from(uri.slice(uri.indexOf('?') + 1), 'base64url').toString() : uri;
}

/** Renders a view afresh, and answers once that is done. False if its log is not open. */
export const RenderReadable = new RequestType<{ uri: string; filter: Filter }, boolean, void>(
  'kubeTriage/renderReadable',
);

export const CloseReadable = new NotificationType<{ uri: string }>('kubeTriage/closeReadable');

/** There is something new to read. It is sent once, until the client reads. */
export const DidChangeReadable = new NotificationType<{ uri: string }>('kubeTriage/didChangeReadable');

/** The view's pattern was wrong or too slow, and it goes on without. */
export const DidDropPattern = new NotificationType<{ uri: string }>('kubeTriage/didDropPattern');

export interface ReadableChange {
  /** The text replaces the view from the start of this line on. */
  readonly from: number;
  readonly text: string;
  /** The view of a live log was full, and starts again near its end. */
  readonly renewed: boolean;
}

/** What changed since the last read. */
export const ReadReadable = new RequestType<{ uri: string }, ReadableChange | null, void>(
  'kubeTriage/readReadable',
);

interface ViewLine {
  readonly uri: string;
  readonly line: number;
}

/** From a line of the view to its log's document. Null if a live document no longer shows that line. */
export const ToOriginal = new RequestType<ViewLine, Position | null, void>('kubeTriage/toOriginal');

/** From a line of the log's document to one of the view. */
export const ToReadable = new RequestType<ViewLine, number | null, void>('kubeTriage/toReadable');
