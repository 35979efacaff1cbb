import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver-protocol';
import { URI } from 'vscode-uri';
import { wordFor } from '../../bench/logs';
import { addressOf } from '../../server/src/protocol/files';
import { until } from '../control-plane/until';
import { CAUSE, COMMAND, FATAL, logOf, ROUTINE } from '../large-log';
import { startSession, type Session } from './session';

const CRASH_LOOP = 'Warning  BackOff  3s  kubelet  Back-off restarting failed container app';

describe('a file that is scanned from disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kube-triage-'));
  const published = new Map();
  const percents: number[] = [];
  let session: Session;
  let written = 0;

  before(async () => {
    session = await startSession({ extension: true });
    session.connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      published.set(uri, diagnostics);
    });
    session.connection.onNotification('kubeTriage/didScanPart', ({ percent }) => void percents.push(percent));
  });

  after(async () => {
    await session.stop();
    rmSync(folder, { recursive: true });
  });

  function write(content: string | Buffer, name = `${written++} 日志.log`) {
    writeFileSync(join(folder, name), content);
    return URI.file(join(folder, name)).toString();
  }

  const scan = (uri: string) => session.request('kubeTriage/scanFile', { uri, container: false });
  const timeline = (uri: string) => session.request('kubeTriage/timeline', { uri });
  const list = (uri: string) => session.request('kubeTriage/listFindings', { uri });

  async function scanned(content: string | Buffer) {
    const uri = write(content);
    assert.equal(await scan(uri), null);
    return uri;
  }

  async function excerpt(file: string, line: number) {
    const uri = URI.from(addressOf({ file, line })).toString();
    const text: string = await session.request('kubeTriage/readExcerpt', { uri });
    await session.notify('textDocument/didOpen', {
      textDocument: { uri, languageId: 'log', version: 1, text },
    });

    async function hover(line: number) {
      const position = { line, character: 50 };
      return (await session.request('textDocument/hover', { textDocument: { uri }, position }))?.contents
        .value;
    }
    return { uri, lines: text.split('\n'), hover };
  }

  it('gets the findings and timeline that the same text gets as a document, with progress', async () => {
    const text = logOf(20_000, { 0: COMMAND, 9000: CAUSE, 9100: CAUSE, 19_999: FATAL });
    percents.length = 0;
    const uri = await scanned(text);
    const document = await session.open(text);
    await session.request('kubeTriage/analyze', { uri: document.uri });

    assert.equal((await list(uri)).findings.length, 2);
    assert.deepEqual(await list(uri), await list(document.uri));
    assert.deepEqual(await timeline(uri), await timeline(document.uri));
    assert.ok(percents.length > 3);
    assert.equal(percents.at(-1), 100);
  });

  it('keeps its cause among the squiggles, after thousands of other errors', async () => {
    const errors = Array.from(
      { length: 3000 },
      (_, n) => `E0304 09:00:00.000000 1 a.go:1] odd entry ${wordFor(n)}\n`,
    );
    const diagnostics = published.get(await scanned(`${errors.join('')}${FATAL}\n`));

    assert.ok(diagnostics.length > 490 && diagnostics.length <= 500);
    assert.equal(diagnostics[0].code, 'tls/no-pem-data');
    assert.equal(diagnostics[0].range.start.line, 3000);
    assert.equal(URI.parse(diagnostics[0].relatedInformation[0].location.uri).scheme, 'kube-triage-excerpt');
  });

  it('gives an excerpt the role, count and pod that only the whole file shows', async () => {
    const file = await scanned(logOf(20_000, { 0: COMMAND, 10_000: FATAL, 10_050: FATAL, 19_999: FATAL }));
    const { uri, lines, hover } = await excerpt(file, 10_000);

    assert.equal(lines.length, 401);
    assert.equal(lines[200], FATAL);
    assert.equal(published.get(uri)[0].range.start.line, 200);
    assert.match(await hover(200), /Likely root cause[^]*3 times[^]*cart-7d9f8b6c5-x2k4p -n shop/);
    assert.match(await hover(250), /cart-7d9f8b6c5-x2k4p -n shop/);
    assert.equal(await hover(201), undefined);
  });

  it("names a cause outside an excerpt by the file's line, and does not mark it there", async () => {
    const file = await scanned(logOf(20_000, { 5000: CRASH_LOOP, 19_999: FATAL }));
    const { uri, hover } = await excerpt(file, 5000);

    assert.match(await hover(200), /Follows from line 20000/);
    assert.deepEqual(
      published.get(uri).map(({ range }) => range.start.line),
      [200],
    );
    const [{ location }] = published.get(uri)[0].relatedInformation;
    assert.equal(location.uri, URI.from(addressOf({ file, line: 19_999 })).toString());
  });

  const numbered = (lineBreak: string) =>
    Array.from({ length: 60_000 }, (_, line) => `第 ${line} 行 😀`).join(lineBreak);
  const SAVED = {
    'UTF-8': () => numbered('\n'),
    'CRLF and a byte order mark': () => `\ufeff${numbered('\r\n')}`,
    'CR alone': () => numbered('\r'),
    'UTF-16LE': () => Buffer.from(`\ufeff${numbered('\r\n')}`, 'utf16le'),
    'UTF-16BE': () => Buffer.from(`\ufeff${numbered('\n')}`, 'utf16le').swap16(),
  };

  for (const [name, content] of Object.entries(SAVED)) {
    it(`finds every line again in ${name}`, async () => {
      const file = await scanned(content());
      const lines: string[] = [];

      for (let line = 200; line < 60_200; line += 401) {
        const uri = URI.from(addressOf({ file, line })).toString();
        lines.push(await session.request('kubeTriage/readExcerpt', { uri }));
      }
      assert.ok(lines.join('\n') === numbered('\n'));
    });
  }

  it('counts a CRLF once when a chunk ends between its halves', async () => {
    const first = 'x'.repeat(256 * 1024 - 1);
    const file = await scanned(logOf(1000, { 0: first, 900: FATAL }, '\r\n'));

    assert.equal((await excerpt(file, 900)).lines[200], FATAL);
  });

  it('reads only the part of the file that an excerpt shows', async () => {
    const text = logOf(20_000, { 19_000: FATAL });
    const file = write(text, 'seek.log');
    await scan(file);
    // To count its way there, a reader would need these line breaks.
    write(text.slice(0, 1_000_000).replaceAll('\n', ' ') + text.slice(1_000_000), 'seek.log');

    assert.equal((await excerpt(file, 19_000)).lines[200], FATAL);
  });

  it('has new findings after another scan, and none once it is closed', async () => {
    const uri = write(logOf(10, { 9: CAUSE }), 'again.log');
    await scan(uri);
    write(logOf(10, { 9: FATAL }), 'again.log');
    await scan(uri);
    const shown = await excerpt(uri, 9);
    assert.equal(published.get(uri)[0].code, 'tls/no-pem-data');

    await session.notify('kubeTriage/closeFile', { uri });
    assert.equal(await list(uri), null);
    assert.deepEqual([published.get(uri), published.get(shown.uri)], [[], []]);
  });

  it('answers a hover during a scan, and stops at Cancel', async () => {
    const uri = write(`${ROUTINE}\n`.repeat(1_000_000));
    const document = await session.open(`${FATAL}\n`);
    const cancel = new CancellationTokenSource();
    await document.hover({ line: 0, character: 50 });
    percents.length = 0;

    const scanning = session.connection.sendRequest('kubeTriage/scanFile', { uri }, cancel.token);
    await until('progress', () => percents.length > 0);
    assert.match(await document.hover({ line: 0, character: 50 }), /Likely root cause/);
    cancel.cancel();
    await scanning;

    assert.ok(percents.at(-1) < 100);
    assert.equal(await list(uri), null);
  });

  it('says why it cannot be read', async () => {
    const missing = URI.file(join(folder, 'missing.log')).toString();

    assert.equal(await scan(missing), 'no such file or directory');
    assert.match(await scan(write(Buffer.alloc(10_000))), /is binary/);
    assert.equal(await scan(URI.file(folder).toString()), 'is not a regular file');
    assert.equal(await list(missing), null);
  });
});
