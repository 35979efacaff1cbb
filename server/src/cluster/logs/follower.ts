import { Backoff } from '../backoff';
import type { Connection } from '../connect/connection';
import type { Answer } from '../connect/request';
import { getPod } from '../resources';
import { type ContainerState, type Pod } from '../../objects/kinds';
import { containersOf, hasRun, isFinished, type PodContainer } from '../../objects/containers';
import { type Problem, problemOf } from '../problem';
import { type LineSink, marker } from '../transcript';
import type { ContainerRef, LogOptions } from './fetch';
import { LogReader } from './log-reader';

export interface FollowOptions extends Omit<LogOptions, 'previous'> {
  readonly signal: AbortSignal;
  /** The log cannot be reached, or, with no problem, can be again. Following goes on trying. */
  readonly onInterrupted?: (problem: Problem | undefined) => void;
}

const LONGEST_DELAY = 5000;

/** Follows one container of one pod from run to run. A run is known by its restart count. */
export class Follower {
  private readonly reader: LogReader;
  private readonly backoff = new Backoff(LONGEST_DELAY);
  private run: number | undefined;
  private drained = false;
  private interrupted = false;

  constructor(
    private readonly connection: Connection,
    private readonly ref: ContainerRef & { readonly uid: string | undefined },
    private readonly options: FollowOptions,
    private readonly sink: LineSink,
  ) {
    this.reader = new LogReader(connection, ref, options, sink);
  }

  async follow(): Promise<void> {
    for (;;) {
      const count = this.reader.count;

      try {
        const ending = await this.step();

        if (ending) {
          return await this.sink([marker(ending)]);
        }
      } catch (error) {
        const problem = problemOf(error);

        // A container that is between two states has no log for a moment.
        if (!['unavailable', 'rejected', 'not-found'].includes(problem.kind)) {
          throw error;
        }

        this.interrupted = true;
        this.options.onInterrupted?.(problem);
      }

      if (this.reader.count > count) {
        this.backoff.reset();
      }

      await this.backoff.wait(this.options.signal);
    }
  }

  /** Reads what there is to read now. Returns the last marker's words if no more will come. */
  private async step(): Promise<string | undefined> {
    const found = await this.look();

    if (!found) {
      return `pod ${this.ref.pod} was deleted`;
    }

    const { status } = found.container;
    this.run ??= status?.restartCount ?? 0;

    if (status && status.restartCount > this.run) {
      await this.crossRestart(status.restartCount, status.state, status.lastState);
    }

    if (status?.state?.running && !isFinished(found.pod)) {
      const answer = await this.openRun({ follow: true }, this.run);

      this.drained = false;
      await (answer && this.reader.read(answer));
      return undefined;
    }

    if (hasRun(status) && !this.drained && !(await this.drain(false, this.run))) {
      return undefined;
    }

    this.drained = hasRun(status);
    this.recover();
    return endingOf(found.pod, found.container);
  }

  /** The kubelet keeps one earlier run, and none besides the last while the container waits. */
  private async crossRestart(latest: number, state?: ContainerState, last?: ContainerState): Promise<void> {
    if (!state?.waiting) {
      await this.enter(latest - 1, undefined);

      if (!(await this.drain(true, latest))) {
        return;
      }
    }

    await this.enter(latest, state?.waiting ? undefined : last);
  }

  private async enter(run: number, last: ContainerState | undefined): Promise<void> {
    const missed = run - (this.run ?? run) - 1;

    if (missed < 0) {
      return;
    }

    const details = [
      `restart ${run}`,
      last?.terminated && `after exit code ${last.terminated.exitCode}`,
      missed > 0 && `runs no longer kept: ${missed}`,
    ];

    this.run = run;
    this.drained = false;
    this.reader.beginRun();
    await this.sink([
      marker(`container ${this.ref.container} restarted (${details.filter(Boolean).join(', ')})`),
    ]);
  }

  /** Returns false if the container restarted meanwhile. */
  private async drain(previous: boolean, restarts: number): Promise<boolean> {
    let same = true;

    try {
      await this.reader.drain(async () => {
        const answer = await this.openRun({ previous }, restarts);

        same = answer !== undefined;
        return answer;
      });
    } catch (error) {
      // The node has already removed the ended container, and its log with it.
      if (problemOf(error).kind !== 'rejected') {
        throw error;
      }

      await this.sink([marker(`the node no longer has this run of container ${this.ref.container}`)]);
    }

    return same;
  }

  /** A request cannot name a run, so the restart count is checked once the stream is open. */
  private async openRun(
    mode: { follow?: boolean; previous?: boolean },
    restarts?: number,
  ): Promise<Answer | undefined> {
    const answer = await this.reader.open(mode);
    let same = false;

    try {
      same = (await this.look())?.container.status?.restartCount === restarts;
      this.recover();
      return same ? answer : undefined;
    } finally {
      if (!same) {
        answer.close();
      }
    }
  }

  private async look(): Promise<{ pod: Pod; container: PodContainer } | undefined> {
    const call = { signal: this.options.signal, background: true };
    const pod = await getPod(this.connection, this.ref, call).catch((error) =>
      problemOf(error).kind === 'not-found' ? undefined : Promise.reject(error),
    );

    if (!pod || pod.metadata?.uid !== this.ref.uid) {
      return undefined;
    }

    const container = containersOf(pod).find(({ name }) => name === this.ref.container);
    return container && { pod, container };
  }

  private recover(): void {
    if (this.interrupted) {
      this.interrupted = false;
      this.options.onInterrupted?.(undefined);
    }
  }
}

function endingOf(pod: Pod, { name, kind, status }: PodContainer): string | undefined {
  const exitCode = status?.state?.terminated?.exitCode;
  const done = kind === 'ephemeral' ? exitCode !== undefined : kind === 'init' && exitCode === 0;

  if (!done && !isFinished(pod)) {
    return undefined;
  }

  return `container ${name} ended${exitCode === undefined ? '' : ` (exit code ${exitCode})`}`;
}
