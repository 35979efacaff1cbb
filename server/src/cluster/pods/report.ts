import type { Connection } from '../connect/connection';
import { fetchLog, type LogOptions } from '../logs/fetch';
import { getPod, type PodRef } from '../resources';
import { type Pod } from '../../objects/kinds';
import { type Problem, problemOf } from '../problem';
import { commandLine, marker } from '../transcript';
import { containersOf, hasRun, type PodContainer } from '../../objects/containers';
import { describePod, section } from '../../objects/describe';
import { eventsOf, eventTable } from './events';
import { suspectsOf } from '../../objects/health';
import { type PodSummary, summarize } from './summary';

/** The text of Diagnose Pod: status, events, and the crashed and current runs of the failing containers. */
export interface PodReport {
  readonly pod: PodSummary;
  readonly lines: readonly string[];
  /** The server's version, for the analysis's subject. */
  readonly version: string | undefined;
  /** What could not be read. It stays out of the text, where it would pass for the pod's own failure. */
  readonly gaps: readonly Problem[];
}

export interface ReportOptions extends Pick<LogOptions, 'tail' | 'signal'> {
  /** Read this container's runs in place of the failing ones'. */
  readonly container?: string;
}

interface Part {
  readonly lines: readonly string[];
  readonly gap?: Problem;
}

const TAIL = 2000;

export async function podReport(
  connection: Connection,
  ref: PodRef,
  { container, tail = TAIL, signal }: ReportOptions = {},
): Promise<PodReport> {
  const pod = await getPod(connection, ref, { signal });

  const events = part('events', async (lines) => {
    const found = await eventsOf(connection, pod, signal);
    lines.push(...(found.length > 0 ? section('Events', eventTable(found)) : ['Events:         <none>']));
  });

  const logs = chosen(pod, container).flatMap((each) =>
    runsOf(each).map((previous) =>
      part('log', async (lines) => {
        const sink = (batch: string[]): void => batch.forEach((line) => lines.push(line));

        lines.push('');
        await fetchLog(connection, { ...ref, container: each.name }, { previous, tail, signal }, sink);
      }),
    ),
  );

  const [version, ...parts] = await Promise.all([connection.version(signal), events, ...logs]);
  const command = commandLine(connection, ['describe', 'pod', ref.pod, '-n', ref.namespace]);

  return {
    pod: summarize(pod),
    lines: [command, ...describePod(pod), ...parts.flatMap(({ lines }) => lines)],
    version,
    gaps: parts.flatMap(({ gap }) => gap ?? []),
  };
}

function chosen(pod: Pod, name: string | undefined): PodContainer[] {
  const containers = containersOf(pod);
  const suspects = suspectsOf(pod, containers, Date.now());

  if (name !== undefined) {
    return containers.filter((each) => each.name === name);
  }

  return suspects.length > 0 ? suspects : containers.filter(({ kind }) => kind === 'app');
}

/** Whether each run to read is the previous one. While a container waits, both flags give the same run. */
function runsOf({ status }: PodContainer): boolean[] {
  if (!hasRun(status)) {
    return [];
  }

  if (status?.state?.waiting) {
    return [true];
  }

  return status?.lastState?.terminated ? [true, false] : [false];
}

async function part(what: string, read: (lines: string[]) => Promise<void>): Promise<Part> {
  const lines: string[] = [];

  try {
    await read(lines);
    return { lines };
  } catch (error) {
    const gap = problemOf(error);

    if (gap.kind === 'login') {
      throw error;
    }

    return { lines: [...lines, marker(`${what} not shown`)], gap };
  }
}
