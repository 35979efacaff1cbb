import type { Connection, LineSink, LogOptions, PodSummary } from '../../cluster';
import { loadCluster } from '../../load-cluster';
import { isFollowed, type LiveOpened, type PodFeed } from '../../protocol/live';
import { clustersOf } from '../pods/clusters';
import type { Server } from '../server';
import type { Feeder, LiveText } from './live-text';
import { closeLiveText, liveText, liveUri, openLiveText } from './live-texts';
import { logOptionsOf } from './log-settings';

/** Opens a pod's log, events or report. A log that is being followed is left as it is; any other is read anew. */
export async function openPodText(
  server: Server,
  asked: PodFeed,
  signal: AbortSignal,
): Promise<LiveOpened | null> {
  let source = asked;
  let feeder: Feeder;

  try {
    source = await complete(clustersOf(server).connect(asked.context), asked, signal);
    feeder = feederOf(server, source);
  } catch (error) {
    feeder = () => Promise.reject(error);
  }
  if (signal.aborted) {
    return null;
  }

  const uri = uriOf(source);
  const open = liveText(server, uri);
  if (open?.status.running && isFollowed(source)) {
    return { source: open.source, status: open.status, fresh: false };
  }

  const live = await openLiveText(server, uri, source);
  const fed = live.feed(feeder);
  if (!isFollowed(source)) {
    signal.addEventListener('abort', () => live.stop());
    await fed;
  }
  // What was read before a cancel is still shown, unless it is only the command.
  if (signal.aborted && live.status.total <= 1 && !open) {
    closeLiveText(server, uri);
    return null;
  }
  return { source, status: live.status, fresh: true };
}

export function follow(
  connection: Connection,
  source: PodFeed,
  options: LogOptions & { signal: AbortSignal },
  { interrupt }: LiveText,
  sink: LineSink,
): Promise<void> {
  const { followLog, followWorkload } = loadCluster();
  const { namespace, pod, container = '' } = source;
  const read = source.kind === 'workload' ? followWorkload : followLog;

  return read(connection, { namespace, pod, container }, { ...options, onInterrupted: interrupt }, sink);
}

async function complete(connection: Connection, asked: PodFeed, signal: AbortSignal): Promise<PodFeed> {
  const pod = await loadCluster().podSummary(connection, asked, signal);
  const version = await connection.version(signal);

  return { ...asked, container: containerOf(asked, pod), workload: pod.workload, version };
}

function containerOf({ kind, container }: PodFeed, pod: PodSummary): string | undefined {
  if (kind === 'events' || kind === 'workload') {
    return undefined;
  }
  if (container !== undefined || kind === 'diagnosis') {
    return container;
  }
  const restarted = pod.containers.filter(({ hasPrevious }) => hasPrevious).map(({ name }) => name);
  const other = kind === 'previous' && !restarted.includes(pod.defaultContainer) ? restarted[0] : undefined;
  return other ?? pod.defaultContainer;
}

function uriOf({ kind, context, namespace, pod, container, workload }: PodFeed): string {
  const isWorkload = kind === 'workload';
  const name = isWorkload ? [workload?.name ?? pod, 'all-pods'] : [pod, container, kind !== 'logs' && kind];
  const query = isWorkload ? `${workload?.kind ?? kind}` : kind;

  return liveUri([context, namespace], name.filter(Boolean).join('.'), query);
}

function feederOf(server: Server, source: PodFeed): Feeder {
  const { fetchLog, podEvents, podReport } = loadCluster();
  const { kind, context, namespace, pod, container } = source;
  const clusters = clustersOf(server);
  const connection = clusters.connect(context);
  const options = logOptionsOf(server.settings);
  const ref = { namespace, pod, container: container ?? '' };

  switch (kind) {
    case 'logs':
    case 'previous':
      return async (live, signal) => {
        await fetchLog(connection, ref, { ...options, previous: kind === 'previous', signal }, live.write);
        await (live.status.total === 1 ? live.mark(emptyLog(options)) : undefined);
      };
    case 'follow':
    case 'workload':
      return (live, signal) => follow(connection, source, { ...options, signal }, live, live.write);
    case 'events':
      return async (live, signal) => live.write(await podEvents(connection, ref, signal));
    case 'diagnosis':
      return async (live, signal) => {
        const report = await podReport(connection, ref, { container, signal });

        report.gaps.forEach((gap) => live.warn(gap));
        // One container's report may miss what is wrong with the pod.
        if (container === undefined) {
          live.onDiagnosed = ({ diagnosis }) => clusters.diagnosed({ context, pod: report.pod, diagnosis });
        }
        await live.write(report.lines);
      };
  }
}

function emptyLog({ tail, sinceSeconds }: LogOptions): { en: string; zh: string } {
  return tail === 0 || sinceSeconds !== undefined
    ? {
        en: 'no lines within the settings kubeTriage.logs.since and kubeTriage.logs.tail',
        zh: '在 kubeTriage.logs.since 和 kubeTriage.logs.tail 设置的范围内没有日志',
      }
    : {
        en: 'this run wrote nothing; Diagnose Pod shows its status and events',
        zh: '这次运行没有输出；“诊断 Pod”可查看它的状态和事件',
      };
}
