import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { Thread, type ThreadOptions } from '../../../server/src/lsp/threads/thread';
import type { Calls, Events } from './served';

describe('a thread', () => {
  const threads: Thread<Calls, Events>[] = [];
  let folder: string;

  function start(options?: ThreadOptions<Events>): Thread<Calls, Events> {
    // A bundle is looked for beside the module that starts it.
    const bundle = relative(join(__dirname, '../../../server/src/lsp/threads'), join(folder, 'served.js'));
    const thread = new Thread<Calls, Events>(bundle, options);
    threads.push(thread);
    return thread;
  }

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'kube-triage-thread-'));
    await build({
      entryPoints: [join(__dirname, 'served.ts')],
      outdir: folder,
      bundle: true,
      platform: 'node',
    });
  });

  afterEach(() => Promise.all(threads.splice(0).map((thread) => thread.end())));

  after(() => rmSync(folder, { recursive: true }));

  it('delivers what a call emits before its answer', async () => {
    const counts: number[] = [];
    await start({ listener: { counted: (count) => counts.push(count) } }).call('count', 3);

    assert.deepEqual(counts, [1, 2, 3]);
  });

  it('ends in the middle of a call, and delivers nothing afterwards', async () => {
    const counts: number[] = [];
    const controller = new AbortController();
    const counted = (count: number): void => {
      counts.push(count);
      controller.abort(new Error('enough'));
    };

    await assert.rejects(
      start({ listener: { counted } }).callOnce('spin', undefined, controller.signal),
      /enough/,
    );
    assert.deepEqual(counts, [1]);
  });

  it('fails with the error of a call that has no answer, and runs no later call', async () => {
    const failures: string[] = [];
    const thread = start({ onFail: ({ message }) => failures.push(message) });
    thread.send('fail', 'out of order');

    await assert.rejects(thread.call('echo', 'waiting'), /out of order/);
    await assert.rejects(thread.call('echo', 'later'), /out of order/);
    assert.deepEqual(failures, ['out of order']);
  });

  it('fails if its bundle cannot start', async () => {
    await assert.rejects(start({ data: 'broken' }).call('echo', ''), /cannot start/);
  });

  it("fails with its listener's error", async () => {
    const thread = start({ listener: { counted: () => assert.fail('not listening') } });

    await assert.rejects(thread.call('count', 1), /not listening/);
  });
});
