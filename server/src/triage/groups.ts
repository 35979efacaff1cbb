import type { Diagnosis, Finding } from '../judge/finding';
import type { ScannedPod } from './scan';

/** Pods with the same leading finding. */
export interface Group {
  /** That of the first pod; undefined when nothing in its text says what is wrong. */
  readonly finding: Finding | undefined;
  readonly pods: readonly [ScannedPod, ...ScannedPod[]];
}

/** Captures that name the pod itself, and so differ between replicas. */
const OWN = ['pod', 'container'];
/** Captures that mean the same in every namespace. */
const CLUSTER_WIDE = ['image', 'registry', 'node', 'webhook'];

export function leadingFinding({ findings }: Diagnosis): Finding | undefined {
  return findings.find(({ role, passed }) => role !== 'noise' && !passed);
}

/** Causes first, and among them those with the most pods. */
export function groupByCause(pods: readonly ScannedPod[]): Group[] {
  const groups = new Map<string, Group>();

  for (const pod of pods) {
    const finding = leadingFinding(pod.diagnosis);
    const key = JSON.stringify(identityOf(pod, finding));
    const group = groups.get(key);

    groups.set(key, group ? { ...group, pods: [...group.pods, pod] } : { finding, pods: [pod] });
  }

  const isCause = ({ finding }: Group): number => Number(finding?.role === 'cause');
  return [...groups.values()].sort((a, b) => isCause(b) - isCause(a) || b.pods.length - a.pods.length);
}

/**
 * Two programs that each run out of memory share a rule and no cause, so a finding that names nothing
 * stays within its workload.
 */
function identityOf({ pod }: ScannedPod, finding: Finding | undefined): unknown[] {
  const captures = finding?.first.captures ?? {};
  const names = finding?.rule.key.filter((name) => !OWN.includes(name) && captures[name]) ?? [];
  const values = names.map((name) => [name, captures[name]?.replaceAll(pod.name, '')]);

  if (finding?.role !== 'cause' || names.length === 0) {
    return [finding?.rule.id ?? pod.status, values, pod.namespace, pod.workload];
  }

  return [finding.rule.id, values, names.some((name) => CLUSTER_WIDE.includes(name)) || pod.namespace];
}
