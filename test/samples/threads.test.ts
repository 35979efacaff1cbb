// Three public support threads, kept beside the checkout with their right reading. scripts/score.sh runs this.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advise } from '../../server/src/advise/advise';
import { Analysis } from '../../server/src/triage/analysis';
import { builtIn, occurrencesOf } from '../catalogue';

function read(name) {
  const text = readFileSync(join(__dirname, '../../../shared', name), 'utf8');
  const analysis = new Analysis(builtIn, { keepOccurrences: true });
  analysis.append(text);
  const { findings, facts } = analysis.diagnosis();
  const marks = occurrencesOf(analysis).flatMap((occurrence) => {
    const finding = findings.find(({ id, replicas }) => [id, ...replicas].includes(occurrence.finding));
    // A wait that came to an end is no finding.
    if (!finding) return [];
    const advice = advise(finding, occurrence, { facts, tables: builtIn.catalogue.tables, language: 'en' });
    const commands = advice.fixes.map(({ args }) => args.join(' '));
    const marked = text.split('\n')[occurrence.line].slice(occurrence.start, occurrence.end);
    return { ...finding, ...advice, commands, marked, line: occurrence.line + 1 };
  });
  return {
    marks,
    top: findings[0],
    causes: findings.filter(({ role }) => role === 'cause'),
    at: (line) => marks.find((mark) => mark.line === line),
  };
}

describe('the Kubeflow thread', () => {
  const { marks, top, at } = read('samples/kubeflow-webhook-certs.log');

  it('has one cause across both pods, with the mounted Secret to look at first', () => {
    assert.deepEqual(
      [top.rule.id, at(6).id, at(80).id, top.pods.length],
      ['tls/no-pem-data', top.id, top.id, 2],
    );
    assert.match(at(80).commands[0], /^kubectl get pod katib-controller-\S+ -n kubeflow .*secret/);
    assert.match(at(80).commands[1], /cert-manager/);
  });

  it('offers the application container before the sidecar', () => {
    assert.deepEqual(
      at(4)
        .commands.slice(0, 2)
        .map((command) => command.replace(/logs \S+/, 'logs POD')),
      ['kubectl logs POD -n kubeflow -p -c manager', 'kubectl logs POD -n kubeflow -p -c kube-rbac-proxy'],
    );
  });

  it('tells symptoms from noise', () => {
    assert.deepEqual([at(78).cause, at(79).cause], [top.id, top.id]);
    assert.deepEqual(
      [9, 14, 53].map((line) => at(line).role),
      ['noise', 'noise', 'noise'],
    );
    assert.match(at(53).title + at(53).explanation, /not fatal/);
    assert.match(at(53).commands[0], /crd pipelineruns\.tekton\.dev/);
  });

  it('gives the flattened copy the same marks', () => {
    const marksIn = (from, to) =>
      marks
        .filter(({ line }) => line >= from && line <= to)
        .map(({ id, marked, commands }) => [id, marked, commands]);
    assert.deepEqual(marksIn(84, 86), marksIn(1, 80));
  });
});

describe('the Rancher thread', () => {
  const { causes, top, at } = read('samples/rancher-turtles-missing-crd.log');

  it('has exactly one cause, and first lists the served versions', () => {
    assert.deepEqual(
      causes.map(({ first }) => first.line + 1),
      [49],
    );
    assert.match(at(49).explanation, /Cluster API/);
    assert.match(at(49).commands[0], /crd clusters\.cluster\.x-k8s\.io .*served/);
  });

  it("links the timeout, the exit and the pod's row to it", () => {
    assert.deepEqual(
      [34, 60, 79].map((line) => at(line).cause),
      [top.id, top.id, top.id],
    );
  });
});

describe('the HugeGraph thread', () => {
  const { causes, top, at } = read('samples/hugegraph-etcd-dns.log');

  it("blames etcd's own name, in broken JSON too", () => {
    assert.deepEqual(
      [causes.length, top.rule.id, at(60).id, at(61).id],
      [1, 'dns/etcd-member-unresolved', top.id, top.id],
    );
    assert.match(at(54).commands[0], /endpointslices/);
    assert.match(at(54).commands[1], /publishNotReadyAddresses/);
  });

  it('keeps the failed pull apart, and describes that pod', () => {
    assert.equal(at(48).cause, undefined);
    assert.match(at(48).commands[0], /^kubectl describe pod \S+-controller-manager-\S+ -n \S+-system$/);
  });

  it('offers the v1beta1 CRD on both lines, and says that it will not help', () => {
    for (const line of [24, 73]) {
      const fix = at(line).fixes.find(({ title }) => title.startsWith('Apply v1beta1 CRD'));
      assert.deepEqual([at(line).role, fix.effect], ['noise', 'changes']);
      assert.match(fix.args.join(' '), /^kubectl apply -f https:\S+crd\.v1beta1\.yaml$/);
      assert.match(fix.title, /will not help on 1\.24\.2/);
      assert.match(fix.caution, /address/);
    }
  });
});

describe('a healthy API server', () => {
  it('has no cause', () => assert.deepEqual(read('cases/healthy-start.log').causes, []));
});
