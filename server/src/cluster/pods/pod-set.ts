import { isDeepStrictEqual } from 'node:util';
import type { Pod } from '../../objects/kinds';
import { type PodSummary, summarize } from './summary';

export interface PodChanges {
  /** New pods, and pods whose summary differs. A pod is known by its `uid`. */
  readonly updated: readonly PodSummary[];
  readonly removed: readonly PodSummary[];
}

/** The pods that a watch knows, and what changed since it last told. */
export class PodSet {
  private readonly known = new Map<string, PodSummary>();
  /** Only pods whose summary will go stale are kept whole. */
  private readonly ageing = new Map<string, Pod>();
  private readonly updated = new Map<string, PodSummary>();
  private readonly removed: PodSummary[] = [];

  put(pod: Pod): string {
    const summary = summarize(pod);
    const { uid } = summary;

    if (!isDeepStrictEqual(this.known.get(uid), summary)) {
      this.known.set(uid, summary);
      this.updated.set(uid, summary);
    }

    if (summary.staleAt === undefined) {
      this.ageing.delete(uid);
    } else {
      this.ageing.set(uid, pod);
    }

    return uid;
  }

  remove(uid: string): void {
    const summary = this.known.get(uid);

    if (summary) {
      this.removed.push(summary);
      [this.known, this.ageing, this.updated].forEach((pods) => pods.delete(uid));
    }
  }

  keepOnly(uids: ReadonlySet<string>): void {
    [...this.known.keys()].filter((uid) => !uids.has(uid)).forEach((uid) => this.remove(uid));
  }

  refreshStale(): void {
    [...this.ageing]
      .filter(([uid]) => (this.known.get(uid)?.staleAt ?? 0) <= Date.now())
      .forEach(([, pod]) => this.put(pod));
  }

  takeChanges(): PodChanges | undefined {
    const changes = { updated: [...this.updated.values()], removed: this.removed.splice(0) };

    this.updated.clear();
    return changes.updated.length + changes.removed.length > 0 ? changes : undefined;
  }
}
