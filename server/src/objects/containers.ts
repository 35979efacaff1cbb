import type { Container, ContainerState, ContainerStatus, Pod } from './kinds';

export type ContainerKind = 'init' | 'sidecar' | 'app' | 'ephemeral';

/** A container's spec and status, which the API keeps in separate lists. */
export interface PodContainer {
  readonly name: string;
  readonly kind: ContainerKind;
  readonly spec: Container;
  readonly status: ContainerStatus | undefined;
}

/** In the order in which they start. */
export function containersOf({ spec, status }: Pod): PodContainer[] {
  const pair = (
    kind: ContainerKind,
    container: Container,
    all?: readonly ContainerStatus[],
  ): PodContainer => ({
    name: container.name,
    kind,
    spec: container,
    status: all?.find(({ name }) => name === container.name),
  });

  return [
    ...(spec?.initContainers ?? []).map((each) =>
      pair(each.restartPolicy === 'Always' ? 'sidecar' : 'init', each, status?.initContainerStatuses),
    ),
    ...(spec?.containers ?? []).map((each) => pair('app', each, status?.containerStatuses)),
    ...(spec?.ephemeralContainers ?? []).map((each) =>
      pair('ephemeral', each, status?.ephemeralContainerStatuses),
    ),
  ];
}

/** Why a container waits or ended, in kubectl's words. */
export function reasonOf({ waiting, terminated }: ContainerState = {}): string | undefined {
  if (waiting?.reason || !terminated) {
    return waiting?.reason || undefined;
  }

  return (
    terminated.reason ||
    (terminated.signal ? `Signal:${terminated.signal}` : `ExitCode:${terminated.exitCode}`)
  );
}

/** Whether it ever started, and so has a log. */
export function hasRun(status: ContainerStatus | undefined): boolean {
  return Boolean(status?.state?.running ?? status?.state?.terminated ?? status?.lastState?.terminated);
}

export function isFinished({ status }: Pod): boolean {
  return status?.phase === 'Succeeded' || status?.phase === 'Failed';
}

export function hasCondition({ status }: Pod, type: string): boolean {
  return status?.conditions?.some((each) => each.type === type && each.status === 'True') ?? false;
}
