import { type Finding, leadingFinding } from '../judge/finding';
import { faultOf } from '../judge/replicas';
import type { ScannedPod } from './scan';

/** Pods with the same leading finding. */
export interface Group {
  /** That of the first pod; undefined when nothing in its text says what is wrong. */
  readonly finding: Finding | undefined;
  readonly pods: readonly [ScannedPod, ...ScannedPod[]];
}

/** Causes first, and among them those with the most pods. */
export function groupByCause(pods: readonly ScannedPod[]): Group[] {
  const groups = new Map<string, Group>();

  for (const scanned of pods) {
    const { namespace, name, workload, status } = scanned.pod;
    const finding = leadingFinding(scanned.diagnosis);
    const identity = { namespace, name, workload: JSON.stringify(workload ?? name) };
    const key = finding ? faultOf(finding, identity) : `${status} ${namespace} ${identity.workload}`;
    const group = groups.get(key);

    groups.set(key, group ? { ...group, pods: [...group.pods, scanned] } : { finding, pods: [scanned] });
  }

  const isCause = ({ finding }: Group): number => Number(finding?.role === 'cause');
  return [...groups.values()].sort((a, b) => isCause(b) - isCause(a) || b.pods.length - a.pods.length);
}
