import type { Report } from '../../triage/report';

export interface DiagnosedFolder {
  readonly report: Report;
  /** What the paths of its occurrences are relative to: the folder itself, or an archive's unpacked copy. */
  readonly root: string;
  readonly scratch: string;
  /** The unpacked copy of each .gz file that has been opened. */
  readonly copies: Map<string, Promise<string>>;
}

/** The folders and archives that the client has had diagnosed and has not closed, by URI. */
export const folders = new Map<string, DiagnosedFolder>();
