import type { Connection } from '../../cluster';
import { loadCluster } from '../../load-cluster';
import { isFollowed, type LiveStatus, type PodFeed, type Remains } from '../../protocol/live';
import { clustersOf } from '../pods/clusters';
import type { Server } from '../server';
import { openLiveText } from './live-texts';
import { follow } from './pod-texts';

/** A line reaches the document a moment after the container wrote it. */
const OVERLAP_SECONDS = 3;

/** The spool went with the killed server, so the document's text becomes the start of a new one. */
export async function restoreLiveText(server: Server, remains: Remains): Promise<LiveStatus> {
  const { status, source, lost, completeAt } = remains;
  const lines = remains.text.split(/\r?\n/).slice(0, -1);
  const live = await openLiveText(server, status.uri, source);

  await live.write(lines);
  if (lost > 0) {
    await live.mark({
      en: `Kube Triage was ended, and no longer has the ${lost} lines that were outside this window`,
      zh: `Kube Triage 曾被终止，不在此窗口内的 ${lost} 行已不再保留`,
    });
  }

  if (status.running && source.kind !== 'command' && isFollowed(source)) {
    await live.mark({
      en: 'Kube Triage is following again; the next few lines may be repeats',
      zh: 'Kube Triage 已恢复跟踪，接下来的几行可能重复',
    });
    void live.feed(async (_, signal) => {
      const connection = clustersOf(server).connect(source.context);
      const pod = await presentPod(connection, source, signal);
      const sinceSeconds = Math.ceil((Date.now() - completeAt) / 1000) + OVERLAP_SECONDS;
      const isNew = newLines(lines);

      await follow(connection, { ...source, pod }, { sinceSeconds, signal }, live, (batch) =>
        live.write(batch.filter(isNew)),
      );
    });
  } else if (status.running) {
    await live.mark({ en: 'cut short, since Kube Triage was ended', zh: 'Kube Triage 曾被终止，输出不完整' });
  }
  return live.status;
}

/** A workload outlives the pod from which it was first followed. */
async function presentPod(connection: Connection, source: PodFeed, signal: AbortSignal): Promise<string> {
  const { kind, namespace, workload, pod } = source;
  const pods = kind === 'workload' ? await loadCluster().listPods(connection, namespace, signal) : [];

  return (
    pods.find(({ workload: its }) => its.kind === workload?.kind && its.name === workload.name)?.name ?? pod
  );
}

/**
 * Tells new lines from those with which each container's stream starts again. A line that the document has
 * more than once cannot be placed, and is repeated rather than lost.
 */
function newLines(kept: readonly string[]): (line: string) => boolean {
  const counts = new Map<string, number>();
  const caughtUp = new Set<string>();

  kept.forEach((line) => counts.set(line, (counts.get(line) ?? 0) + 1));

  return (line) => {
    const writer = /^(\[pod\/\S+\] |\$ kubectl )?/.exec(line)?.[0] ?? '';
    const count = caughtUp.has(writer) ? undefined : counts.get(line);

    if (count === undefined) {
      caughtUp.add(writer);
    } else if (count === 1) {
      counts.delete(line);
    }
    return count !== 1;
  };
}
