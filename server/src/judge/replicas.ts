import { workloadOf } from '../read/names';
import type { Finding } from './finding';

/** Captures that name the pod itself, and so differ between replicas. */
const OWN = new Set(['pod', 'container', 'namespace', 'node']);
/** Captures that mean the same in every namespace. */
const CLUSTER_WIDE = new Set(['image', 'registry', 'webhook']);

export interface PodIdentity {
  readonly namespace: string | undefined;
  readonly name: string;
  /** The same for all replicas. */
  readonly workload: string;
}

/**
 * Equal for the findings of different pods that are one fault. Two programs that each run out of memory share a
 * rule and no cause, so a finding that names nothing stays within its workload.
 */
export function faultOf({ rule, role, first }: Finding, pod: PodIdentity): string {
  const names = rule.key.filter((name) => !OWN.has(name) && first.captures[name]);
  const values = names.map((name) => [name, first.captures[name]?.replaceAll(pod.name, '')]);

  if (role !== 'cause' || names.length === 0)
    return JSON.stringify([rule.id, values, pod.namespace, pod.workload]);
  return JSON.stringify([rule.id, values, names.some((name) => CLUSTER_WIDE.has(name)) || pod.namespace]);
}

function identityOf(finding: Finding): string | undefined {
  const {
    rule,
    role,
    course,
    pods: [pod],
  } = finding;
  if (!pod || !rule.key.some((name) => name === 'pod' || CLUSTER_WIDE.has(name))) return undefined;
  const [name = pod, namespace] = pod.split('/').reverse();
  return `${faultOf(finding, { namespace, name, workload: workloadOf(name) })} ${role} ${course === 'ceased'}`;
}

function combine([best, ...others]: readonly [Finding, ...Finding[]]): Finding {
  if (others.length === 0) return best;
  const all = [best, ...others];
  return {
    ...best,
    replicas: others.map(({ id }) => id),
    count: all.reduce((sum, { count }) => sum + count, 0),
    last: all
      .map(({ last }) => last)
      .reduce((one, other) => ((other.time ?? 0) > (one.time ?? 0) ? other : one)),
    pods: [...new Set(all.flatMap(({ pods }) => pods))],
  };
}

/** Makes one finding of those that differ only in their pod. It takes the rank and the words of the best. */
export function mergeReplicas(findings: readonly Finding[]): readonly Finding[] {
  if (!findings.some(({ pods }) => pods.length > 0)) return findings;
  const groups = new Map<string, [Finding, ...Finding[]]>();
  const standsFor = new Map<string | undefined, string>();

  // The ranking puts every root before its followers.
  for (const finding of findings) {
    const cause = standsFor.get(finding.cause) ?? finding.cause;
    const identity = identityOf(finding);
    const key = identity ? `${identity} ${cause}` : finding.id;
    const group = groups.get(key);

    if (group) standsFor.set(finding.id, group[0].id);
    if (group) group.push(finding);
    else groups.set(key, [cause === finding.cause ? finding : { ...finding, cause }]);
  }
  return [...groups.values()].map(combine);
}
