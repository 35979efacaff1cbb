import { setTimeout as sleep } from 'node:timers/promises';
import { Analyze } from '../../server/src/protocol/findings';
import { count, duration, median, ratio, size } from '../figures';
import { startServer } from '../language-server';
import { LogWriter, type LogKind } from '../logs';
import type { Bench, Result } from '../row';

const SHORT = 1000;
const APPENDED = 100;
const APPENDS = 9;
/** Longer than the server's pause between two reports, which would otherwise be all that is measured. */
const PAUSE_MS = 200;

const NAMES = { klog: 'klog', distinct: 'every error different', runs: 'a new run every ten lines' };

interface Appends {
  readonly times: number[];
  readonly peak: number;
  readonly problems: number;
}

/** From each `didChange` to the diagnostics that answer it. */
async function appendTo(kind: LogKind, lines: number): Promise<Appends> {
  const uri = 'file:///bench/growing.log';
  const writer = new LogWriter(kind);
  const server = await startServer();
  const times: number[] = [];

  try {
    let problems = await server.open(uri, writer.lines(lines));
    // The first diagnostics of a long text are of its start; this is answered once all of it is read.
    await server.connection.sendRequest(Analyze, { uri });

    for (let append = 0; append < APPENDS; append++) {
      const end = { line: lines + append * APPENDED, character: 0 };
      const contentChanges = [{ range: { start: end, end }, text: writer.lines(APPENDED) }];
      const textDocument = { uri, version: append + 2 };
      await sleep(PAUSE_MS);
      const start = performance.now();

      [problems] = await Promise.all([
        server.nextDiagnostics(uri),
        server.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges }),
      ]);
      times.push(performance.now() - start);
    }
    return { times, peak: server.peak(), problems };
  } finally {
    server.stop();
  }
}

export async function* append({ scale }: Bench): AsyncGenerator<Result> {
  for (const kind of ['klog', 'distinct', 'runs'] as const) {
    const short = await appendTo(kind, SHORT);
    const long = await appendTo(kind, scale.documentLines);
    const [shortMs, longMs] = [median(short.times), median(long.times)];

    yield {
      work: `Append ${APPENDED} lines to ${count(scale.documentLines)}, ${NAMES[kind]}`,
      ours: `${duration(longMs)}, ${size(long.peak)}, ${long.problems} diagnostics; ${ratio(longMs, shortMs)}`,
      beside: `To ${count(SHORT)}: ${duration(shortMs)}, ${size(short.peak)}, ${short.problems} diagnostics`,
      target: 'At most 2×',
      met: longMs <= 2 * shortMs,
    };
  }
}
