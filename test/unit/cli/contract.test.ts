// What programs and rule files that follow the manual rely on. Add to these tests; a change to one breaks a user.
import assert from 'node:assert/strict';
import { NO_HOST, STARTED, useFolder } from './run';

const rule = (name, more = '', role = 'cause') => ({
  [`.kube-triage/rules/${name}.yaml`]: `version: 1\nrole: ${role}\nmatch: ${name} trouble\ntitle: T\nexplanation: E\n${more}`,
});

describe('the contract', () => {
  const folder = useFolder();
  const read = (...lines) => {
    folder.write({ 'a.log': lines.map((line) => `${line}\n`).join('') });
    return folder.findings('a.log');
  };
  const roles = (...lines) => read(...lines).map(({ role, rule }) => `${role} ${rule}`);
  const routine = (count) => Array.from({ length: count }, (_, at) => `INFO handled order ${at}`);

  describe('of rule files, format 1', () => {
    it('drops an error of `recovery: likely` once normal lines follow', () => {
      folder.write(rule('ledger', 'recovery: likely'));
      assert.deepEqual(roles('ERROR ledger trouble'), ['cause own/ledger']);
      assert.deepEqual(roles('ERROR ledger trouble', ...routine(3)), ['noise own/ledger']);
    });

    it('drops an error of `recovery: possible` when the program reports success', () => {
      folder.write(rule('ledger'));
      assert.deepEqual(roles('ERROR ledger trouble', ...routine(3)), ['cause own/ledger']);
      assert.deepEqual(roles('ERROR ledger trouble', 'INFO Listening on :80'), ['noise own/ledger']);
    });

    it('keeps an error of `recovery: never`, whatever the program goes on to log', () => {
      folder.write(rule('ledger', 'recovery: never'));
      const later = ['INFO Listening on :80', ...routine(100)];
      const timed = ['ERROR ledger trouble', ...later].map(
        (line, minute) => `${new Date(Date.UTC(2026, 2, 2, 9, minute)).toISOString()} ${line}`,
      );

      assert.deepEqual(roles('ERROR ledger trouble', ...later), ['cause own/ledger']);
      assert.deepEqual(roles(...timed), ['cause own/ledger']);
      assert.deepEqual(roles('ERROR ledger trouble', 'Finished: SUCCESS'), ['cause own/ledger']);
    });

    it('ends an error at a later `resolvedBy` line with the same captures', () => {
      folder.write({
        '.kube-triage/rules/lock.yaml':
          'version: 1\nrole: cause\nmatch: ledger %{NAME:ledger} is locked\nkey: [ledger]\nrecovery: never\n' +
          'resolvedBy: ledger %{NAME:ledger} unlocked\ntitle: T\nexplanation: E',
      });
      const locked = 'ERROR ledger eu is locked';

      assert.deepEqual(roles(locked, 'INFO ledger eu unlocked'), ['noise own/lock']);
      assert.deepEqual(roles(locked, 'INFO ledger us unlocked'), ['cause own/lock']);
      assert.deepEqual(roles('INFO ledger eu unlocked', locked), ['cause own/lock']);
    });

    it('takes a `fatal` message for the end of the process, whatever its level', () => {
      folder.write({ ...rule('ledger'), ...rule('tariff', 'fatal: true') });
      assert.deepEqual(roles('ERROR ledger trouble', ...routine(8), 'INFO tariff trouble'), [
        'cause own/tariff',
        'cause own/ledger',
      ]);
    });

    for (const [link, files] of Object.entries({
      '`follows` by id': { ...rule('ledger'), ...rule('tariff', 'follows: [own/ledger]', 'symptom') },
      '`follows` by family': { ...rule('ledger'), ...rule('tariff', 'follows: [own/*]') },
      '`follows` any cause': { ...rule('ledger'), ...rule('tariff', 'follows: ["*"]', 'symptom') },
      '`explains`': { ...rule('ledger', 'explains: [own/tariff]'), ...rule('tariff') },
    })) {
      it(`links by ${link}`, () => {
        folder.write(files);
        const [cause, symptom] = read('ERROR ledger trouble', 'ERROR tariff trouble');
        assert.deepEqual([cause.rule, symptom.role, symptom.followsFrom], ['own/ledger', 'symptom', 0]);
      });
    }
  });

  it('has every JSON field of version 1, with its type', () => {
    const crash = 'Warning  BackOff  9s  kubelet  Back-off restarting failed container';
    folder.write({
      'dump/pods/logs/shop/web-0/app.log': `${NO_HOST}${crash}\n`,
      'dump/core.bin': Buffer.alloc(99),
    });
    const report = JSON.parse(folder.run(['check', '--format', 'json', 'dump', 'gone.log']).stdout);
    const [file] = report.files;
    const [cause, symptom] = file.findings;
    const holds = (object, types) => {
      for (const [name, type] of Object.entries(types))
        assert.equal(Array.isArray(object[name]) ? 'array' : typeof object[name], type, name);
    };

    assert.equal(report.version, 1);
    holds(report.errors[0], { path: 'string', message: 'string' });
    holds(file, { path: 'string', findings: 'array', limits: 'array', skipped: 'array' });
    holds(file.skipped[0], { path: 'string', message: 'string' });
    holds(cause, { title: 'string', verdict: 'string', explanation: 'string', docs: 'string' });
    holds(cause, { column: 'number', fixes: 'array' });
    holds(cause.fixes[0], { title: 'string', command: 'string', args: 'array', placeholders: 'array' });
    assert.deepEqual(
      [cause.rule, cause.role, cause.file, cause.line, cause.count, cause.pods, cause.passed],
      ['dns/no-such-host', 'cause', 'pods/logs/shop/web-0/app.log', 1, 1, ['shop/web-0'], false],
    );
    assert.deepEqual([symptom.role, symptom.followsFrom, cause.fixes[0].effect], ['symptom', 0, 'reads']);
  });

  it('exits with 0 for no cause, 1 for a cause and 2 for what it could not read', () => {
    folder.write({ 'bad.log': NO_HOST, 'good.log': STARTED, 'odd.log': 'ERROR the till is inside out\n' });
    const status = (...args) => folder.run(['check', ...args]).status;

    assert.deepEqual([status('good.log'), status('odd.log'), status('bad.log')], [0, 0, 1]);
    assert.deepEqual([status('bad.log', 'gone.log'), status('--fail-on', 'never', 'bad.log')], [2, 0]);
  });
});
