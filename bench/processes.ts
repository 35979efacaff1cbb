import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../scripts/root';
import { duration, median, size } from './figures';

const POLL_MS = 10;
const LONGEST_MS = 180_000;

export const DIST = join(ROOT, 'dist');

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** The exit statuses that mean that it did its job. */
  readonly statuses?: readonly number[];
  readonly timeout?: number;
}

export interface Cost {
  readonly ms: number;
  /** The most resident memory, in bytes. */
  readonly peak: number;
  readonly output: string;
}

export const describeCost = ({ ms, peak }: Omit<Cost, 'output'>): string => `${duration(ms)}, ${size(peak)}`;

export function check(path: string, flags: readonly string[] = [], dist = DIST): Invocation {
  const args = [join(dist, 'cli.js'), 'check', '--format', 'json', ...flags, path];
  // As bare as the peers': a variable such as NODE_EXTRA_CA_CERTS doubles the time that Node takes to start.
  return { program: process.execPath, args, env: {}, statuses: [0, 1] };
}

/** The kernel's own record of a running process's peak, so that none falls between two looks. 0 once it ends. */
export function peakOf(pid: number | undefined): number {
  try {
    return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** From the start of a process to its end. Rejects if it fails. */
export async function measure(invocation: Invocation): Promise<Cost> {
  const { program, args, env, statuses = [0], timeout = LONGEST_MS } = invocation;
  const start = performance.now();
  const child = spawn(program, args, {
    env,
    timeout,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let peak = 0;
  const poll = setInterval(() => (peak = Math.max(peak, peakOf(child.pid))), POLL_MS);

  const [output, errors] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]).finally(() => clearInterval(poll));
  const ms = performance.now() - start;

  if (child.exitCode === null || !statuses.includes(child.exitCode)) {
    const end = child.signalCode ?? `status ${child.exitCode}`;
    throw new Error(`Ended with ${end} after ${duration(ms)}, at ${size(peak)}. ${errors.slice(0, 300)}`);
  }
  return { ms, peak, output };
}

/** Runs them in turns, so that a busy moment falls on all alike. Gives each one's median time and highest peak. */
export async function race<Name extends string>(
  runs: number,
  rivals: Record<Name, Invocation>,
): Promise<Record<Name, Cost>> {
  const entries = Object.entries<Invocation>(rivals).map(([name, rival]) => ({
    name,
    rival,
    costs: [] as Cost[],
  }));

  for (let run = 0; run < runs; run++) {
    for (const { rival, costs } of entries) {
      costs.push(await measure(rival));
    }
  }
  const summaries = entries.map(({ name, costs }) => {
    const ms = median(costs.map((cost) => cost.ms));
    return [name, { ms, peak: Math.max(...costs.map((cost) => cost.peak)), output: costs[0]?.output }];
  });
  return Object.fromEntries(summaries) as Record<Name, Cost>;
}
