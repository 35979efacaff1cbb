import { loadCluster } from '../../load-cluster';
import { DidChangePods, UnwatchPods, WatchPods, type WatchEvent } from '../../protocol/pods';
import type { Server } from '../server';
import { clustersOf } from './clusters';
import { explainProblem, orFailure } from './explain';

export function serveWatches(server: Server): void {
  const { connection } = server;
  const watches = new Map<number, AbortController>();

  connection.onNotification(UnwatchPods, ({ id }) => watches.get(id)?.abort());

  connection.onRequest(WatchPods, ({ id, context, namespace }) => {
    const controller = new AbortController();
    const tell = (event: Omit<WatchEvent, 'id'>): void =>
      void connection.sendNotification(DidChangePods, { id, ...event });
    let trouble: string | undefined;

    watches.set(id, controller);

    return orFailure(server, context, async () => {
      await loadCluster().watchPods(clustersOf(server).connect(context), {
        namespace,
        signal: controller.signal,
        onChanges: ({ updated, removed }) => tell({ updated, removed: removed.map(({ uid }) => uid) }),

        onCurrent() {
          trouble = undefined;
          tell({ current: true });
        },

        onInterrupted(problem) {
          if (trouble !== problem.text) {
            trouble = problem.text;
            explainProblem(server, problem, context).then(
              // The cluster may be back before the explanation is.
              (interruption) => trouble === problem.text && tell({ interruption }),
              (error) => connection.console.error(String(error)),
            );
          }
        },
      });

      return null;
    }).finally(() => watches.delete(id));
  });
}
