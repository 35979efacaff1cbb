import type { Cause, PodCause, PodSummary } from '../../../../server/src/protocol/pods';

export interface Verdict {
  /** None if the pod's text names no cause. */
  readonly cause: Cause | undefined;
  readonly time: Date;
}

/** What was found for each pod. It holds only while the pod fails in the same way. */
export class Causes {
  private readonly byUid = new Map<string, Verdict & { trouble: string }>();

  add({ pod, cause }: PodCause): void {
    if (pod.unhealthy) {
      this.byUid.set(pod.uid, { cause, time: new Date(), trouble: troubleOf(pod) });
    }
  }

  of({ uid }: PodSummary): Verdict | undefined {
    return this.byUid.get(uid);
  }

  review(pod: PodSummary): void {
    const known = this.byUid.get(pod.uid);

    if (known && (!pod.unhealthy || known.trouble !== troubleOf(pod))) {
      this.forget(pod.uid);
    }
  }

  forget(uid: string): void {
    this.byUid.delete(uid);
  }
}

/** Stays the same while a crash loop or a failing pull goes round its states. */
function troubleOf({ containers, defaultContainer }: PodSummary): string {
  const status = containers.find(({ name }) => name === defaultContainer)?.status ?? '';
  const beforeStart = /ImagePull|^(Waiting|ContainerCreating|PodInitializing|Create\w+|InvalidImageName)$/;

  return `${defaultContainer} ${beforeStart.exec(status)?.[0] ?? 'started'}`;
}
