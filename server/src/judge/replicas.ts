import type { Finding } from './finding';

/** What a StatefulSet, a ReplicaSet or a CronJob adds to a name. Random parts have no vowels, and no 0, 1 or 3. */
const GENERATED = /(?:-\d+|(?:-[b-df-hj-np-tv-xz24-9]{6,10}|-\d{8,})?-[b-df-hj-np-tv-xz24-9]{5})$/;
const NAMES_THE_POD = new Set(['pod', 'container', 'namespace', 'node']);

/** Two programs that each run out of memory share a rule and no cause, so a bare finding stays in its workload. */
function identityOf({ id, rule, role, passed, first, pods }: Finding): string {
  const [pod] = pods;
  if (!pod || !rule.key.includes('pod')) return id;
  const name = pod.slice(pod.indexOf('/') + 1);
  const namesMore =
    role === 'cause' && rule.key.some((key) => !NAMES_THE_POD.has(key) && first.captures[key]);
  const values = id.split('\n').map((value) => (value === name ? '' : value));
  return JSON.stringify([values, role, passed, namesMore || pod.replace(GENERATED, '')]);
}

function combine(best: Finding, other: Finding): Finding {
  return {
    ...best,
    count: best.count + other.count,
    last: (other.last.time ?? 0) > (best.last.time ?? 0) ? other.last : best.last,
    pods: [...new Set([...best.pods, ...other.pods])],
  };
}

/** Makes one finding of those that differ only in their pod. It takes the rank and the words of the best. */
export function mergeReplicas(findings: readonly Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  const standsFor = new Map<string | undefined, string>();

  // The ranking puts every cause before its symptoms.
  for (const finding of findings) {
    const cause = standsFor.get(finding.cause) ?? finding.cause;
    const identity = `${identityOf(finding)} ${cause}`;
    const best = merged.get(identity);
    standsFor.set(finding.id, (best ?? finding).id);
    merged.set(identity, best ? combine(best, finding) : { ...finding, cause });
  }
  return [...merged.values()];
}
