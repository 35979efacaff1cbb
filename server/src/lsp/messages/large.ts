import { NotificationType, NotificationType0, RequestType } from './protocol';

export const EXCERPT_SCHEME = 'kube-triage-excerpt';

/** How many lines an excerpt shows above and below the one that it is about. */
export const EXCERPT_MARGIN = 200;
export const EXCERPT_LINES = 2 * EXCERPT_MARGIN + 1;

/** The lines of a large file around one of them. */
export interface Excerpt {
  /** The file's URI. */
  readonly file: string;
  readonly line: number;
}

export const firstLineOf = ({ line }: Excerpt): number => Math.max(0, line - EXCERPT_MARGIN);

/** The parts of an excerpt's URI. The end of the path names the tab, and gives it the Log language. */
export function addressOf({ file, line }: Excerpt): { scheme: string; path: string; query: string } {
  const name = decodeURIComponent(file.slice(file.lastIndexOf('/') + 1)).replace(/\.log$/i, '');
  const query = `${line}-${Buffer.from(file).toString('base64url')}`;
  return { scheme: EXCERPT_SCHEME, path: `/${name} @${line + 1}.log`, query };
}

export function excerptAt({ scheme, query }: { scheme: string; query: string }): Excerpt | undefined {
  const [, line, file] = (scheme === EXCERPT_SCHEME && /^(\d+)-([\w-]+)$/.exec(query)) || [];
  return file ? { file: Buffer.from(file, 'base64url').toString(), line: Number(line) } : undefined;
}

export interface ScanFileParams {
  readonly uri: string;
  /** The user asked, so the file is taken for a container's log. */
  readonly container: boolean;
}

/**
 * Diagnoses a file from disk, anew if it is known already; its URI then serves as a document's does. It can
 * be cancelled, which forgets the file. Gives null, or why the file could not be read.
 */
export const ScanFile = new RequestType<ScanFileParams, string | null, void>('kubeTriage/scanFile');

export const DidScanPart = new NotificationType<{ uri: string; percent: number }>('kubeTriage/didScanPart');

/** The rules have changed, so every file needs another scan. */
export const DidOutdateFiles = new NotificationType0('kubeTriage/didOutdateFiles');

/** Gives an excerpt's text, and serves its findings from then on. Null unless its file has been scanned. */
export const ReadExcerpt = new RequestType<{ uri: string }, string | null, void>('kubeTriage/readExcerpt');

/** Forgets a scanned file or an excerpt, and ends a scan that is under way. */
export const CloseFile = new NotificationType<{ uri: string }>('kubeTriage/closeFile');
