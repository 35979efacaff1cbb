import type { Pod } from './kinds';
import { hasCondition, isFinished, type PodContainer } from './containers';

/** `waiting` has shown no failure, yet does not serve: it is starting, not ready or terminating. */
export type Health = 'failing' | 'waiting' | 'healthy' | 'completed';

/** The kubelet forgets a crash after ten minutes. Until then a crash loop may show as Running and ready. */
const CRASH_MEMORY = 10 * 60_000;

const STARTING = new Set([undefined, '', 'ContainerCreating', 'PodInitializing']);

export function containerHealth(container: PodContainer, now: number): Health {
  const { kind, status } = container;
  const { running, terminated, waiting } = status?.state ?? {};

  if (terminated) {
    return terminated.exitCode === 0 ? 'completed' : 'failing';
  }

  if (!STARTING.has(waiting?.reason) || crashForgottenAt(container) > now) {
    return 'failing';
  }

  return running && (status?.ready || kind === 'ephemeral') ? 'healthy' : 'waiting';
}

export function podHealth(pod: Pod, containers: readonly PodContainer[], now: number): Health {
  const { phase, conditions } = pod.status ?? {};

  if (isFinished(pod)) {
    return phase === 'Succeeded' ? 'completed' : 'failing';
  }

  const unschedulable = conditions?.some(({ reason }) => reason === 'Unschedulable');
  const healths = containers
    .filter(({ kind }) => kind !== 'ephemeral')
    .map((each) => containerHealth(each, now));

  if (phase === 'Unknown' || unschedulable || healths.includes('failing')) {
    return 'failing';
  }

  return hasCondition(pod, 'Ready') && !pod.metadata?.deletionTimestamp ? 'healthy' : 'waiting';
}

/** When a running container's last crash stops counting; 0 if it has none. */
export function crashForgottenAt({ status }: PodContainer): number {
  const crash = status?.state?.running && status.lastState?.terminated;

  return crash && crash.exitCode !== 0 ? Date.parse(crash.finishedAt ?? '') + CRASH_MEMORY || 0 : 0;
}

/** The containers to look at, the likeliest first: those that failed, then those that run and are not ready. */
export function suspectsOf(pod: Pod, containers: readonly PodContainer[], now: number): PodContainer[] {
  const own = containers.filter(({ kind }) => kind !== 'ephemeral');
  const failing = own.filter((each) => containerHealth(each, now) === 'failing');
  const unready = own.filter(
    (each) => each.status?.state?.running && containerHealth(each, now) === 'waiting',
  );
  // The kubelet kills the sidecars of a finished pod, so their exit codes say little.
  const killed = ({ kind }: PodContainer): number => Number(kind === 'sidecar' && isFinished(pod));

  return pod.status?.phase === 'Succeeded'
    ? []
    : [...failing.sort((a, b) => killed(a) - killed(b)), ...unready];
}
