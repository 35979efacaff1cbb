import { join } from 'node:path';
import { LineCutter } from '../read/lines';
import type { UnpackOptions } from './archive';
import { opensAsDump } from './dump/opening';
import { DumpReader } from './dump/reader';
import { BinaryError, LimitError } from './errors';
import type { Run } from './layout';
import type { PartSink } from './parts';
import { isArchive, openFile, readText, rejoin } from './text';

export interface ReaderOptions extends Omit<UnpackOptions, 'onLeftOut'> {
  readonly onLeftOut: (path: string, why: 'binary' | 'archive' | Error) => void;
  readonly onFile: (path: string) => void;
}

/** Manifests and settings quote error messages without having met them, and hold secrets. */
function isDocument(path: string, head: string): boolean {
  return /\.ya?ml$/.test(path) || (path.endsWith('.json') && /^\s*(?:\[|\{\s*\n)/.test(head));
}

/** What `kubectl get` prints for several objects. */
const PLAIN_LIST = /^(?:\{\s+"apiVersion": "v1",\s+"items": \[|apiVersion: v1\s+items:)/;

/** Reads the runs of a folder into one ranking. */
export class FolderReader {
  filesRead = 0;
  private readonly dumps: DumpReader;

  constructor(
    private readonly root: string,
    private readonly parts: PartSink,
    private readonly options: ReaderOptions,
  ) {
    this.dumps = new DumpReader(this.parts);
  }

  /** The files of a run are one text, so that a trace or a recovery may cross from one to the next. */
  async read({ subject, files }: Run): Promise<void> {
    const starts: { path: string; line: number }[] = [];
    const lines = new LineCutter();
    const append = (text: string): void => {
      // Only the last file's lines need no counting.
      if (starts.at(-1)?.path !== files.at(-1)) lines.append(text, () => {});
      this.parts.append(text);
    };

    this.parts.start(subject, (line) => {
      const start = starts.findLast((one) => one.line <= line);
      return { path: start?.path, line: line - (start?.line ?? 0) };
    });
    for (const path of files) {
      starts.push({ path, line: lines.count });
      await this.attempt(path, () => this.readFile(path, subject.pod !== undefined, append));
      if (lines.unfinished) append('\n');
    }
  }

  private async attempt(path: string, read: () => Promise<void>): Promise<void> {
    const { signal, onFile, onLeftOut } = this.options;
    signal?.throwIfAborted();
    onFile(path);
    try {
      if (isArchive(path)) onLeftOut(path, 'archive');
      else await read();
    } catch (error) {
      if (error instanceof LimitError || signal?.aborted) throw error;
      onLeftOut(path, error instanceof BinaryError ? 'binary' : (error as Error));
    }
  }

  private async readFile(path: string, isPodLog: boolean, append: (text: string) => void): Promise<void> {
    const { allowance, signal } = this.options;
    const pieces = readText(openFile(join(this.root, path), allowance), signal);
    const head: string = (await pieces.next()).value ?? '';
    const text = rejoin(head, pieces);

    if (path.endsWith('cluster-info/cluster_version.json')) {
      await pieces.return(undefined);
      const version = /"gitVersion": "v(\d+\.\d+\.\d+)/.exec(head)?.[1];
      this.parts.addRows({ version }, ['cluster version'], (line) => ({ path, line }));
    } else if (!isPodLog && (opensAsDump(head) || PLAIN_LIST.test(head))) {
      this.filesRead++;
      const damage = await this.dumps.read(text, path);
      if (damage) throw damage;
    } else if (isDocument(path, head)) {
      await pieces.return(undefined);
    } else {
      this.filesRead++;
      for await (const piece of text) append(piece);
    }
  }
}
