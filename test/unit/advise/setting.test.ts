import assert from 'node:assert/strict';
import { journal, judge, refused } from '../judge/logs';

const adviceOn = (...lines) => {
  const [{ commands, explanation, title }] = judge(...lines);
  return { commands: commands.join('\n'), explanation, title };
};

describe('advice', () => {
  it("is for a unit where the line is from a host's journal", () => {
    const { commands, explanation } = adviceOn(journal(0, 'dockerd[40]', 'unknown flag: --bridg'));

    assert.match(commands, /journalctl -t dockerd .*\nsystemctl cat 'docker\*'/);
    assert.doesNotMatch(commands, /kubectl/);
    assert.match(explanation, /^This is a service on a host/);
  });

  it('is for the pod that a kubelet speaks of', () => {
    const line = '"Error syncing pod" err="Back-off restarting failed container" pod="shop/till-0"';
    assert.match(adviceOn(journal(0, 'kubelet[40]', line)).commands, /^kubectl .* -n shop/m);
  });

  for (const start of [
    '$ sudo kubeadm join 10.0.0.1:6443',
    '$ sealos run labring/kubernetes',
    '[preflight] Running pre-flight checks',
  ]) {
    it(`has no kubectl after "${start}"`, () => {
      const { commands } = adviceOn(start, `error: ${refused('10.0.0.9:5000')}`);
      assert.match(commands, /^nc -vz -w 5 10\.0\.0\.9 5000/);
      assert.doesNotMatch(commands, /kubectl/);
    });
  }

  it("is for the runner, and no pod, in a job's step", () => {
    const { commands, explanation } = adviceOn('[Pipeline] sh', 'script.sh: 1: helm: not found');
    assert.deepEqual(
      [commands, explanation.slice(0, 32)],
      ['which helm', 'This comes from a step of a job,'],
    );
  });

  it('does not look for a public name among the Services', () => {
    const lookup = (host) => adviceOn(`dial tcp: lookup ${host} on 10.96.0.10:53: no such host`);

    assert.doesNotMatch(lookup('api.example.com').commands, /get services/);
    assert.match(lookup('api.example.com').explanation, /is a public name/);
    assert.match(lookup('stock.shop').commands, /get services/);
  });

  it('speaks of no namespace for a kind that has none', () => {
    const missing = (resource) =>
      adviceOn('$ kubectl get x -n shop', `Error from server (NotFound): ${resource} "a" not found`);

    assert.doesNotMatch(Object.values(missing('storageclasses.storage.k8s.io')).join(' '), /namespace| -A/i);
    assert.match(missing('services').commands, /get services -A/);
  });

  it('names the field of an invalid object, whatever stands around it', () => {
    const line =
      'apply failed, Till.shop.example.com "a" is invalid: [spec.drawers: Too many: 9: must have at most 4 items]';
    assert.match(adviceOn(line).title, /spec\.drawers/);
  });
});
