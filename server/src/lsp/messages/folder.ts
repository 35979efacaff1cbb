import { NotificationType, RequestType } from './protocol';

export interface AnalyzeFolderParams {
  /** A folder or an archive on disk. */
  readonly uri: string;
  /** An empty private folder for what is unpacked. The client removes it, so a killed server leaves nothing. */
  readonly scratch: string;
}

export interface FolderProgress {
  readonly done: number;
  readonly total: number;
}

/**
 * Diagnoses a folder. Until it is closed, its URI serves wherever a document's does in the
 * requests for findings and reports. It can be cancelled. Gives null, or why the folder was refused.
 */
export const AnalyzeFolder = new RequestType<AnalyzeFolderParams, string | null, void>(
  'kubeTriage/analyzeFolder',
);

export const DidReadFile = new NotificationType<FolderProgress>('kubeTriage/didReadFile');

export const CloseFolder = new NotificationType<{ uri: string }>('kubeTriage/closeFolder');

/** The URI at which an editor can read a file of the folder: a .gz file is unpacked first. */
export const LocateFile = new RequestType<{ uri: string; file: string }, string | null, void>(
  'kubeTriage/locateFile',
);
