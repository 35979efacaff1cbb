import { setTimeout as sleep } from 'node:timers/promises';
import { commands, extensions, Uri, workspace, type TextDocument } from 'vscode';
import { LIVE_SCHEME, type PodTarget } from '../../server/src/protocol/live';
import { runErrand } from './errand';
import { readStamp, type Stamp } from './stamp';

const SAMPLE_MS = 100;
/** How long after the last line is due the editor is still waited for. */
const PATIENCE_MS = 30_000;

export interface Following {
  readonly target: PodTarget;
  readonly lines: number;
  readonly seconds: number;
  /** A line with no stamp stands between two runs. */
  readonly linesOfRun: number;
  readonly saveTo: string;
}

export interface Followed {
  /** At each look, the milliseconds since the command, and the age of the newest line that the editor had shown. */
  readonly lags: readonly { readonly at: number; readonly lag: number }[];
  readonly lastShown: number;
  /** How many times two neighbouring lines of the document were not neighbours in the log. */
  readonly gaps: number;
}

const stampAt = (document: TextDocument, line: number): Stamp | undefined =>
  readStamp(document.lineAt(line).text);

async function follow({ target, lines, seconds, linesOfRun, saveTo }: Following): Promise<Followed> {
  const lags: Followed['lags'][number][] = [];
  let newest: Stamp | undefined;
  let uri: Uri | undefined;
  let gaps = 0;
  const placeOf = ({ serial }: Stamp): number => serial + Math.floor(serial / linesOfRun);

  function look(document: TextDocument): void {
    // The last line is the empty one after the last break.
    const last = document.lineCount - 2;
    const stamp = document.uri.scheme === LIVE_SCHEME && last >= 0 && stampAt(document, last);
    if (stamp) {
      const first = stampAt(document, 0);
      gaps += Number(first !== undefined && placeOf(stamp) - placeOf(first) !== last);
      newest = stamp;
      uri = document.uri;
    }
  }

  workspace.onDidOpenTextDocument(look);
  workspace.onDidChangeTextDocument(({ document }) => look(document));
  await extensions.getExtension('kube-triage.kube-triage')?.activate();
  // The command may not end before the document has caught up, and the delay until then counts too.
  void commands.executeCommand('kubeTriage.followLogs', target);

  const start = Date.now();
  const deadline = start + 1000 * seconds + PATIENCE_MS;
  while (newest?.serial !== lines - 1 && Date.now() < deadline) {
    if (newest) {
      lags.push({ at: Date.now() - start, lag: Date.now() - newest.sent });
    }
    await sleep(SAMPLE_MS);
  }
  await commands.executeCommand('kubeTriage.saveLog', uri, Uri.file(saveTo));
  return { lags, lastShown: newest?.serial ?? -1, gaps };
}

export const run = (): Promise<void> => runErrand(follow);
