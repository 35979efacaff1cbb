import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WINDOW } from '../../server/src/protocol/live';
import { useControlPlane } from '../control-plane';
import { numbered, numberedIn } from '../control-plane/numbered-lines';
import { createPod, running } from '../control-plane/pods';
import { until } from '../control-plane/until';
import { openReadable } from '../lsp/readable-client';
import { startLiveSession, type LiveSession } from './live-session';
import { TIMEOUT } from './session';

describe('reading a followed log', function () {
  this.timeout(TIMEOUT);
  const plane = useControlPlane();
  let session: LiveSession;

  before(async () => (session = await startLiveSession({ KUBECONFIG: plane.kubeconfig })));
  after(() => session?.stop());

  async function follow(name: string, first: string) {
    await createPod(plane, 'default', { name, containers: [{ name: 'app', status: running() }] });
    const container = plane.kubelet.log('default', name, 'app').write([first]);
    const log = await session.openPod('follow', 'default', name);
    await log.shows(first);
    return { container, log };
  }

  it('grows its Readable View, with the findings', async () => {
    const { container, log } = await follow('grows', '{"level":"info","msg":"starting"}');
    const view = await openReadable(session, log.uri, { level: 'error' });

    container.write([
      '{"level":"info","msg":"fine"}',
      '{"level":"fatal","msg":"dial tcp 10.0.4.7:5432: connect: connection refused"}',
    ]);
    await log.shows('refused');
    await view.shows('FATAL dial tcp');

    assert.doesNotMatch(view.lines.join('\n'), /starting|fine/);
    assert.match(await until('a hover', () => view.hover('refused')), /Likely root cause/);
  });

  it('starts a full view again near the end, with no line lost from there', async () => {
    const { container, log } = await follow('floods', 'line 0');
    const view = await openReadable(session, log.uri);
    const last = WINDOW.lines + 5000;

    container.write(numbered(1, last));
    await until('the flood', async () => (await log.read()).includes(`line ${last}\n`), 100_000);
    await view.shows(`line ${last}`);

    const shown = numberedIn(view.lines.join('\n'));
    assert.ok(view.changes.some(({ renewed }) => renewed));
    assert.ok(shown.length >= 2000 && shown.length < 12_000, String(shown.length));
    assert.deepEqual(shown, numbered(last + 1 - shown.length, shown.length));
  });

  it('applies a new own rule to the lines that came before it', async () => {
    const { container, log } = await follow('ruled', 'ERROR journal is frozen');
    const rules = join(plane.folder, '.kube-triage', 'rules');
    mkdirSync(rules, { recursive: true });
    writeFileSync(
      join(rules, 'a.yaml'),
      'version: 1\nrole: cause\nmatch: is frozen\ntitle: Frozen\nexplanation: Thaw it.\n',
    );

    await session.notify('kubeTriage/loadRules', { folders: [plane.folder], trusted: true });
    container.write(['ERROR index is frozen']);
    await log.shows('index');

    await until(
      'the rule to count both',
      async () => /Thaw it/.test(await log.hover('journal')) && /\b2 times/.test(await log.hover('index')),
    );
  });
});
