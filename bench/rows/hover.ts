import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ScanFile } from '../../server/src/protocol/files';
import { count, duration, percentile, size } from '../figures';
import { startServer } from '../language-server';
import { LogWriter } from '../logs';
import { MEMORY_TARGET, type Bench, type Result } from '../row';

const PAUSE_MS = 20;

export async function* hover(bench: Bench): AsyncGenerator<Result> {
  const bytes = 10 * bench.scale.logBytes;
  const large = pathToFileURL(bench.log('klog', bytes)).href;
  const text = new LogWriter('klog').lines(1000);
  const textDocument = { uri: 'file:///bench/open.log' };
  const position = {
    line: text.split('\n').findIndex((line) => line.includes('no such host')),
    character: 60,
  };
  const server = await startServer();

  try {
    await server.open(textDocument.uri, text);
    const start = performance.now();
    const scan = server.connection.sendRequest(ScanFile, { uri: large, container: false });
    const times: number[] = [];

    do {
      const asked = performance.now();
      if (!(await server.connection.sendRequest('textDocument/hover', { textDocument, position }))) {
        throw new Error('The hover was empty.');
      }
      times.push(performance.now() - asked);
    } while (await Promise.race([scan.then(() => false), sleep(PAUSE_MS, true)]));

    const ms = performance.now() - start;
    const refusal = await scan;
    if (refusal) {
      throw new Error(refusal);
    }

    yield {
      work: `Hover while ${size(bytes)} is scanned`,
      ours: `${duration(percentile(times, 0.95))} at the 95th percentile of ${count(times.length)}, ${duration(Math.max(...times))} at worst`,
      beside: `The scan: ${duration(ms)}, server ${size(server.peak())}`,
      target: `Under 100 ms, under ${size(MEMORY_TARGET)}`,
      met: percentile(times, 0.95) < 100 && server.peak() < MEMORY_TARGET,
    };
  } finally {
    server.stop();
  }
}
