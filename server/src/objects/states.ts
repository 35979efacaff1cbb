import type { State } from '../read/record';
import { containersOf, isFinished, type PodContainer } from './containers';
import { containerHealth, crashForgottenAt, podHealth } from './health';
import type { Pod } from './kinds';

const LOOPING_RESTARTS = 3;
const SHORT_RUN = 30 * 60_000;

export const timeAt = (stamp: string | undefined): number | undefined => Date.parse(stamp ?? '') || undefined;

/** A reboot ends every container once, and that is no crash loop. */
function mayCrashAgain({ status }: PodContainer): boolean {
  const { reason, startedAt, finishedAt } = status?.lastState?.terminated ?? {};
  const lasted = (timeAt(finishedAt) ?? 0) - (timeAt(startedAt) ?? Infinity);
  return reason === 'OOMKilled' || ((status?.restartCount ?? 0) >= LOOPING_RESTARTS && lasted < SHORT_RUN);
}

/** A dump does not say when it was made, so whether a crash is recent is left for whoever has read all of it. */
export function stateOfPod(pod: Pod): State {
  const containers = containersOf(pod);
  const health = podHealth(pod, containers, Infinity);
  const ready = pod.status?.conditions?.find(({ type }) => type === 'Ready');
  const isWell = (each: PodContainer): boolean =>
    ['healthy', 'completed'].includes(containerHealth(each, Infinity)) && !mayCrashAgain(each);

  return {
    namespace: pod.metadata?.namespace,
    pod: pod.metadata?.name,
    condition: health === 'healthy' ? 'ready' : health,
    since: timeAt(ready?.lastTransitionTime),
    unsteadyUntil: Math.max(0, ...containers.filter(mayCrashAgain).map(crashForgottenAt)) || undefined,
    createdAt: timeAt(pod.metadata?.creationTimestamp),
    hasEnded: isFinished(pod),
    wellContainers: containers.filter(isWell).map(({ name }) => name),
  };
}

/** The latest time in an object's status, which its capture came after. */
export function latestTimeIn({ status }: Pod): number {
  const conditions: readonly { lastTransitionTime?: string; lastHeartbeatTime?: string }[] =
    status?.conditions ?? [];
  const stamps = [
    ...conditions.flatMap((each) => [each.lastTransitionTime, each.lastHeartbeatTime]),
    ...(status?.containerStatuses ?? []).map(({ state }) => state?.running?.startedAt),
  ];
  return Math.max(0, ...stamps.map((stamp) => timeAt(stamp) ?? 0));
}
