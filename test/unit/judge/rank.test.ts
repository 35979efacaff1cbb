import assert from 'node:assert/strict';
import { diagnose, log, matcherOf, ranking } from '../../catalogue';

const matcher = matcherOf({
  'network/refused': '{ precision: general, match: "dial %{ADDRESS:address}: refused", key: [address] }',
  'storage/missing': '{ precision: general, match: no such file }',
  'tls/expired': 'match: certificate expired',
  'image/missing': '{ match: image missing, resolvedBy: image pulled }',
  'image/back-off': '{ role: symptom, match: PullBackOff, follows: [image/*], key: [pod] }',
  'app/crash-loop': '{ role: symptom, match: CrashLoop, follows: ["*"], key: [pod] }',
  'app/chatter': '{ role: noise, match: throttled }',
  'kubectl/typo': 'match: unknown verb',
});
const ranked = (text) => ranking(text, matcher);

describe('ranking', () => {
  it('counts retries as one finding, and tells findings apart by their key', () => {
    const findings = diagnose(
      'ERROR dial db:1: refused\nERROR dial mq:2: refused\nERROR dial db:1: refused',
      matcher,
    );
    assert.deepEqual(
      findings.map(({ line, count }) => [line, count]),
      [
        [1, 2],
        [2, 1],
      ],
    );
  });

  it('prefers the specific rule in a record, then the innermost error', () => {
    assert.deepEqual(ranked('ERROR certificate expired: no such file'), ['cause tls/expired @1']);
    assert.deepEqual(ranked('ERROR no such file, then: dial db:1: refused'), ['cause network/refused @1']);
  });

  it('puts what ended the process first, and keeps an independent failure a cause', () => {
    assert.deepEqual(ranked('ERROR no such file\nINFO loading\nFATAL dial db:1: refused'), [
      'cause network/refused @3',
      'cause storage/missing @1',
    ]);
  });

  it('puts a specific error before the general one that it led to', () => {
    assert.equal(ranked('ERROR certificate expired\nFATAL no such file')[0], 'cause tls/expired @1');
  });

  it('admits that a fatal error is unexplained rather than blame an earlier one', () => {
    assert.equal(
      ranked('ERROR no such file\nINFO loading\nFATAL the ledger is inside out')[0],
      'unexplained unexplained/error @3',
    );
  });

  it('finds nothing in a request that was served', () => {
    const request = (status) =>
      `10.0.0.1 - - [04/Mar/2026:05:06:07 +0000] "GET / HTTP/1.1" ${status} 5 "certificate expired"`;
    assert.deepEqual([ranked(request(200)), ranked(request(502))], [[], ['cause tls/expired @1']]);
  });

  it('groups unknown errors that differ only in ids and numbers', () => {
    assert.deepEqual(
      diagnose('ERROR order 12 is odd (a1f3)\nERROR order 977 is odd (77c0)', matcher).map(
        ({ count }) => count,
      ),
      [2],
    );
  });

  it('finds no cause in a start-up retry that the program got past', () => {
    assert.deepEqual(ranked('ERROR dial db:1: refused\nINFO Listening on :8080'), [
      'noise network/refused @1',
    ]);
    assert.deepEqual(ranked('ERROR certificate expired\nINFO certificate renewed successfully'), [
      'noise tls/expired @1',
    ]);
  });

  it('believes a program that says it goes on without', () => {
    assert.deepEqual(ranked('ERROR no such file, using defaults'), ['noise storage/missing @1']);
  });

  it('is not misled by the success of something else, or of another pod', () => {
    assert.deepEqual(ranked('ERROR certificate expired\nINFO cache warmed successfully'), [
      'cause tls/expired @1',
    ]);
    assert.deepEqual(ranked('[pod/a/app] ERROR dial db:1: refused\n[pod/b/app] INFO Listening on :80'), [
      'cause network/refused @1',
    ]);
  });

  it('keeps an error a cause when it returns after the program came up', () => {
    const round = 'ERROR dial db:1: refused\nINFO Listening on :8080\n';
    assert.deepEqual(ranked(round + round), ['cause network/refused @1']);
  });

  it('does not take a long shutdown for carrying on', () => {
    const shutdown = `ERROR dial db:1: refused\nINFO Shutting down\n${'INFO stopped a worker\n'.repeat(80)}`;
    assert.deepEqual(ranked(shutdown), ['cause network/refused @1']);
    assert.deepEqual(ranked(shutdown.replace('Shutting down', 'working')), ['noise network/refused @1']);
  });

  it("lets a rule's own sign of success settle it", () => {
    const failed = 'Warning  Failed  9s  kubelet  image missing';
    assert.deepEqual(ranked(`${failed}\nNormal  Pulled  1s  kubelet  image pulled`), [
      'noise image/missing @1',
    ]);
    assert.deepEqual(ranked(`Normal  Pulled  9s  kubelet  image pulled\n${failed}`), [
      'cause image/missing @2',
    ]);
  });

  it('takes the warning events of a pod that is ready now for history', () => {
    const event = '9m  Warning  Failed  pod/web-0  image missing';
    assert.deepEqual(ranked(`web-0 2/2 Running 0 9m\n${event}`), ['noise image/missing @2']);
    assert.deepEqual(ranked(`web-0 1/2 Running 0 9m\n${event}`), ['cause image/missing @2']);
  });

  it("ranks an error of a ready pod below a failing pod's", () => {
    const logs = '[pod/a/app] ERROR certificate expired\n[pod/b/app] ERROR no such file';
    assert.equal(ranked(logs)[0], 'cause tls/expired @1');
    assert.equal(ranked(`${logs}\na 1/1 Running 0 9m`)[0], 'cause storage/missing @2');
  });

  it('takes the warning events of a bound claim for history', () => {
    const claim = (status) =>
      `Name: data\nStatus: ${status}\nEvents:\n  Warning  Failed  9m  controller  image missing`;
    assert.deepEqual(ranked(claim('Bound')), ['noise image/missing @4']);
    assert.deepEqual(ranked(claim('Pending')), ['cause image/missing @4']);
  });

  it('links a symptom only to a cause that explains it, in its own pod', () => {
    const findings = diagnose(
      log`
        a 0/1 CrashLoop 3 5m
        b 0/1 CrashLoop 3 5m
        c 0/1 ImagePullBackOff 0 5m
        $ kubectl logs a
        ERROR certificate expired
        WARN throttled
      `,
      matcher,
    );
    assert.deepEqual(
      findings.map(({ line, role, cause }) => [line, role, cause]),
      [
        [5, 'cause', undefined],
        [2, 'symptom', undefined],
        [3, 'symptom', undefined],
        [1, 'symptom', 'tls/expired'],
        [6, 'noise', undefined],
      ],
    );
  });

  it('drops a mistake that the user corrected, but not for a command about another pod', () => {
    const mistake = '$ kubectl logs a\nerror: unknown verb\n';
    assert.deepEqual(ranked(`${mistake}$ kubectl logs a -c app\nstarting`), ['noise kubectl/typo @2']);
    assert.deepEqual(ranked(`${mistake}$ kubectl logs b -c app\nstarting`), ['cause kubectl/typo @2']);
  });

  it('does not blame a crash on a mistyped command', () => {
    const findings = diagnose('a 0/1 CrashLoop 3 5m\n$ kubectl lgos a\nerror: unknown verb', matcher);
    assert.equal(findings.find(({ role }) => role === 'symptom').cause, undefined);
  });

  it("points at the program's line rather than a person's mention of it", () => {
    assert.deepEqual(ranked('日志提示 certificate expired\nERROR certificate expired'), [
      'cause tls/expired @2',
    ]);
  });
});
