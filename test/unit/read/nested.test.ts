import assert from 'node:assert/strict';
import { log } from '../../catalogue';
import { iso, judge, textOf } from '../judge/logs';

const TRACES = {
  Python: log`
    Traceback (most recent call last):
      File "/app/till.py", line 9, in <module>
        open_till()
      File "/app/drawer.py", line 4, in open_till
        raise DrawerError("the drawer is stuck")
    DrawerError: the drawer is stuck
  `,
  Java: log`
    java.lang.IllegalStateException: cannot open the till
    ${'\t'}at shop.Till.open(Till.java:9)
    Caused by: shop.DrawerException: the drawer is stuck
    ${'\t'}at shop.Drawer.pull(Drawer.java:4)
    ${'\t'}... 3 more
  `,
  Go: log`
    panic: the drawer is stuck

    goroutine 1 [running]:
    main.pull(0x1)
    ${'\t'}/app/drawer.go:4 +0x1d
  `,
  Node: log`
    /app/drawer.js:4
        throw new Error('the drawer is stuck');
        ^

    Error: the drawer is stuck
        at pull (/app/drawer.js:4:11)
        at Object.<anonymous> (/app/till.js:9:1)
  `,
};

/** What is found, and the text of the line that it is found on. */
function reading(lines) {
  return judge(lines).map(({ rule, role, line, first }) => [
    rule.id,
    role,
    first.captures.frame,
    lines[line - 1].slice(-19),
  ]);
}

describe('a trace', () => {
  for (const [language, trace] of Object.entries(TRACES)) {
    const lines = trace.split('\n');

    it(`of ${language} reads the same newest first`, () => {
      assert.equal(reading(lines).length, 1);
      assert.deepEqual(reading(lines.toReversed()), reading(lines));
    });
  }

  for (const prefix of [
    '2026-05-12 08:00:01,120 ERROR [stderr] (main) ',
    '[rank0]: ',
    'E0512 08:00:01.120000       1 run.go:7] ',
  ]) {
    for (const language of ['Python', 'Java']) {
      it(`of ${language} is one record with "${prefix}" on each line`, () => {
        const lines = TRACES[language].split('\n');
        assert.deepEqual(reading(lines.map((line) => prefix + line)), reading(lines));
      });
    }
  }

  it('is not made of two events that begin alike', () => {
    const failed = (error) => `Warning  Failed  8s  kubelet  Error: ${error}`;
    const found = judge(
      failed("couldn't find key token in Secret shop/keys"),
      failed('CreateContainerConfigError'),
    );
    assert.deepEqual(
      found.map(({ line }) => line),
      [1, 2],
    );
  });

  it('that has lost its start is not taken for one that runs newest first', () => {
    const [finding] = judge('\tat shop.Old.run(Old.java:1)', TRACES.Java.split('\n'));
    assert.deepEqual([finding.line, finding.first.captures.frame], [4, 'Drawer.java:4']);
  });
});

describe('an error that its level hides', () => {
  const HIDDEN = [
    '[INFO] [till] FATAL the drawer is stuck',
    iso(0, 'INFO agent: E0512 08:00:00.000000       1 till.go:7] the drawer is stuck'),
    'time="2026-05-12T08:00:00Z" level=info msg="ERROR: the drawer is stuck"',
    '{"level":"info","ts":"2026-05-12T08:00:00Z","msg":"FATAL: the drawer is stuck"}',
    '{"level":"info","msg":"forwarded","entry":{"severity":"ERROR","message":"the drawer is stuck"}}',
    '{"message":"the drawer is stuck","level":500,"channel":"till"}',
    '{"message":"the drawer is stuck","level_name":"CRITICAL"}',
    '{"cmd":["till","open"],"rc":2,"msg":"non-zero return code","stderr":"the drawer is stuck"}',
    't=2026-05-12T08:00:00Z caller=till.go:7 Err="the drawer is stuck"',
  ];

  for (const line of HIDDEN) {
    it(`is found in ${line.slice(0, 70)}`, () => {
      assert.match(judge(line)[0]?.title ?? 'nothing', /the drawer is stuck/);
    });
  }

  it('is not imagined in a line that only has the word', () => {
    assert.deepEqual(
      judge('[INFO] log level is ERROR', '{"level":"info","msg":"set","options":{"level":"error"}}'),
      [],
    );
  });
});

describe('a comment', () => {
  for (const comment of [
    '# mount fails with "permission denied" without this',
    '  // connection refused is expected here',
  ]) {
    it(`reports nothing: ${comment}`, () => {
      assert.deepEqual(judge(textOf('retries = 3', comment)), []);
    });
  }

  it("is not what the JVM's last words are", () => {
    assert.equal(
      judge('#', '# There is insufficient memory for the Java Runtime Environment to continue.')[0].role,
      'cause',
    );
  });
});
