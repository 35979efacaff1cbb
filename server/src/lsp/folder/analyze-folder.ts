import { basename, join } from 'node:path';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import {
  AnalyzeFolder,
  CloseFolder,
  DidReadFile,
  LocateFile,
  type AnalyzeFolderParams,
  type FolderProgress,
} from '../../protocol/files';
import { DidDiagnose } from '../../protocol/findings';
import type { Server } from '../server';
import { Thread } from '../threads/thread';
import { folders, type DiagnosedFolder } from './folders';
import type { DiagnoseJob, FolderCalls, FolderEvents } from './serve-folder';

const BUNDLE = 'folder.js';
const PROGRESS_INTERVAL_MS = 100;

export function registerFolder({ connection, texts, settings }: Server): void {
  let progressSentAt = 0;

  function progress({ done, total }: FolderProgress): void {
    if (done === 0 || Date.now() - progressSentAt >= PROGRESS_INTERVAL_MS) {
      progressSentAt = Date.now();
      void connection.sendNotification(DidReadFile, { done, total });
    }
  }

  async function analyze(
    { uri, scratch }: AnalyzeFolderParams,
    token: CancellationToken,
  ): Promise<string | null> {
    const job: DiagnoseJob = {
      path: URI.parse(uri).fsPath,
      unpackInto: join(scratch, 'archive'),
      catalogue: texts.catalogue,
      language: settings.language,
    };
    const thread = new Thread<FolderCalls, FolderEvents>(BUNDLE, {
      listener: { progress, stopped: (pattern) => texts.stopped(pattern) },
    });
    const result = await thread.callOnce('diagnose', job, signalOf(token));

    if ('refusal' in result) {
      return result.refusal;
    }
    folders.set(uri, { ...result, scratch, copies: new Map() });
    return null;
  }

  settings.onDidChange(() => folders.forEach((_, uri) => connection.sendNotification(DidDiagnose, { uri })));
  connection.onRequest(AnalyzeFolder, analyze);
  connection.onNotification(CloseFolder, ({ uri }) => void folders.delete(uri));
  connection.onRequest(LocateFile, async ({ uri, file }) => {
    const folder = folders.get(uri);
    return folder ? URI.file(await readablePath(file, folder)).toString() : null;
  });
}

function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  const cancel = (): void => controller.abort(new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled'));

  if (token.isCancellationRequested) {
    cancel();
  }
  token.onCancellationRequested(cancel);
  return controller.signal;
}

async function readablePath(file: string, { root, scratch, copies }: DiagnosedFolder): Promise<string> {
  const from = join(root, file);
  if (!/\.gz$/i.test(from)) {
    return from;
  }

  const to = join(scratch, 'gunzipped', (file || basename(root)).slice(0, -'.gz'.length));
  const copy =
    copies.get(file) ?? new Thread<FolderCalls>(BUNDLE).callOnce('gunzip', { from, to }).then(() => to);
  copies.set(file, copy);
  // A failure, such as a full disk, may be over by the next click.
  copy.catch(() => copies.delete(file));
  return copy;
}
