import pLimit from 'p-limit';
import type { Connection, PodReport, PodSummary, Problem } from '../cluster';
import type { Diagnosis } from '../judge/finding';
import { loadCluster } from '../load-cluster';
import type { Report } from './report';

/** A pod's diagnosis. Its lines count in the text of Diagnose Pod, which is not kept. */
export interface ScannedPod extends Report {
  readonly pod: PodSummary;
}

/** A pod that could not be read, or only in part. */
export interface Gap {
  readonly path: string;
  readonly problem: Problem;
}

export interface Scan {
  /** How many pods there are, healthy ones too. */
  readonly total: number;
  /** The unhealthy ones, by namespace and name. */
  readonly pods: readonly ScannedPod[];
  readonly gaps: readonly Gap[];
}

export interface ScanOptions {
  /** Undefined for all namespaces. */
  readonly namespace: string | undefined;
  /** The terminal analyses in its own process, and the language server in a worker. */
  readonly diagnose: (report: PodReport) => Diagnosis | Promise<Diagnosis>;
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** How many pods are read at once. */
export const CONCURRENCY = 8;

/** Diagnoses every unhealthy pod. Rejects if the pods cannot be listed, or a login fails. */
export async function scanPods(connection: Connection, options: ScanOptions): Promise<Scan> {
  const { listPods, podReport, problemOf } = loadCluster();
  const all = await listPods(connection, options.namespace, options.signal);
  const unhealthy = all.filter((pod) => pod.unhealthy);
  const limit = pLimit(CONCURRENCY);
  let done = 0;

  async function scanPod({ namespace, name }: PodSummary): Promise<Omit<Scan, 'total'>> {
    const path = `${namespace}/${name}`;

    try {
      const report = await podReport(connection, { namespace, pod: name }, { signal: options.signal });
      const pods = [{ path, pod: report.pod, diagnosis: await options.diagnose(report) }];

      return { pods, gaps: report.gaps.map((problem) => ({ path, problem })) };
    } catch (error) {
      const problem = problemOf(error);

      if (problem.kind === 'login') {
        throw error;
      }

      // A pod that has gone since the list was read needs no diagnosis.
      return { pods: [], gaps: problem.kind === 'not-found' ? [] : [{ path, problem }] };
    }
  }

  const results = unhealthy.map((pod) =>
    limit(async () => {
      const result = await scanPod(pod).catch((error) => {
        limit.clearQueue();
        throw error;
      });

      done += 1;
      options.onProgress?.(done, unhealthy.length);
      return result;
    }),
  );

  options.onProgress?.(0, unhealthy.length);
  const parts = await Promise.all(results);

  return {
    total: all.length,
    pods: parts.flatMap(({ pods }) => pods),
    gaps: parts.flatMap(({ gaps }) => gaps),
  };
}
