import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type { Connection } from '../connect/connection';
import type { PodRef } from '../resources';
import { podSummary } from '../pods/list';
import type { PodSummary, Workload } from '../pods/summary';
import { watchPods } from '../pods/watch';
import { commandLine, type LineSink, marker } from '../transcript';
import { logFlags } from './fetch';
import { Follower, type FollowOptions } from './follower';

/** Each followed container holds a connection to the API server and one to its node. */
export const STREAM_LIMIT = 100;

/**
 * Follows every container of the pod's workload, and of its later pods, with the prefix of `kubectl logs
 * --prefix`. Resolves when the signal aborts. The sink is never called twice at once.
 */
export async function followWorkload(
  connection: Connection,
  ref: PodRef,
  options: FollowOptions,
  sink: LineSink,
): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);
  const streams = pLimit(STREAM_LIMIT);
  const turns = pLimit(1);
  const followed = new Map<string, Set<string>>();
  let start: Pick<FollowOptions, 'tail' | 'sinceSeconds'> = options;

  const fail = (error: unknown): void => failure.abort(error);

  function follow({ namespace, name: pod, uid }: PodSummary, container: string): void {
    const prefix = `[pod/${pod}/${container}] `;
    const give: LineSink = (lines) =>
      turns(() => (signal.aborted ? undefined : sink(lines.map((line) => prefix + line))));
    const own = { ...options, tail: start.tail, sinceSeconds: start.sinceSeconds, signal };
    const follower = new Follower(connection, { namespace, pod, uid, container }, own, give);

    if (streams.activeCount + streams.pendingCount >= STREAM_LIMIT) {
      const notice = marker(`not followed until one of ${STREAM_LIMIT} other containers ends`);
      Promise.resolve(give([notice])).catch(fail);
    }

    streams(() => follower.follow()).catch(fail);
  }

  function add(pod: PodSummary): void {
    const known = followed.get(pod.uid);
    const names = pod.containers.map(({ name }) => name);

    followed.set(pod.uid, new Set(names));
    names.filter((name) => !known?.has(name)).forEach((name) => follow(pod, name));
  }

  try {
    const { workload } = await podSummary(connection, ref, signal);

    setMaxListeners(0, signal);
    await sink([commandLine(connection, [...workloadCommand(workload, ref), ...logFlags(options)])]);
    await watchPods(connection, {
      namespace: ref.namespace,
      signal,
      onInterrupted: options.onInterrupted,
      onChanges({ updated, removed }) {
        removed.forEach(({ uid }) => followed.delete(uid));
        updated
          .filter(({ workload: its }) => its.kind === workload.kind && its.name === workload.name)
          .forEach(add);
      },
      onCurrent() {
        // A pod that appears later is read from its first line.
        start = {};
        options.onInterrupted?.(undefined);
      },
    });

    failure.signal.throwIfAborted();
  } catch (error) {
    if (!options.signal.aborted) {
      throw error;
    }
  } finally {
    streams.clearQueue();
    failure.abort();
  }
}

function workloadCommand({ kind, name }: Workload, { namespace }: PodRef): string[] {
  const flags = ['--all-pods', '--all-containers', '--prefix', '--follow'];

  return ['logs', `${kind.toLowerCase()}/${name}`, '-n', namespace, ...flags];
}
