import pLimit from 'p-limit';
import type { Problem, Spool } from '../../cluster';
import { marker } from '../../cluster/transcript';
import type { Translated } from '../../language';
import { loadCluster } from '../../load-cluster';
import {
  DidChangeLive,
  RENEWED_WINDOW,
  WINDOW,
  type LiveStatus,
  type Piece,
  type LiveFeed,
} from '../../protocol/live';
import type { Server } from '../server';
import type { DiagnosedText } from '../texts/diagnosed-text';
import type { View } from '../texts/view';
import { ownLines, type OwnedLines } from './owned-lines';
import { lastPiece, pieceFrom } from './pieces';

const STATUS_INTERVAL_MS = 100;

/** Writes to a live text until it is done or the signal aborts. */
export type Feeder = (live: LiveText, signal: AbortSignal) => Promise<void>;

/** A text that the server spools and diagnoses, and of which the editor shows a window. */
export class LiveText implements OwnedLines {
  count = 0;
  firstShown = 0;
  /** Hears of the findings once all of a finished text is diagnosed. */
  onDiagnosed: ((view: View) => void) | undefined;

  private readonly feeders = pLimit(1);
  private readonly diagnosing = pLimit(1);
  private readonly saves = pLimit(1);
  private readonly warnings: string[] = [];
  private stopper = new AbortController();
  private running = 0;
  private shownEnd = 0;
  private interruption: string | undefined;
  private pendingStatus: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    readonly source: LiveFeed,
    private readonly text: DiagnosedText,
    private readonly spool: Spool,
    private readonly server: Server,
  ) {
    ownLines(text, this);
  }

  get status(): LiveStatus {
    const { uri, view } = this.text;
    return {
      uri,
      total: this.spool.lineCount,
      running: this.running > 0,
      interruption: this.interruption,
      warnings: this.warnings,
      findingsAbove: view ? view.findings.length - view.problems.length : 0,
    };
  }

  /** Feeders take turns. Never rejects: a failure is written into the text, where the rules explain it. */
  async feed(feeder: Feeder): Promise<void> {
    const { signal } = this.stopper;

    this.running += 1;
    this.announce();
    await this.feeders(async () => {
      try {
        signal.throwIfAborted();
        await feeder(this, signal);
      } catch (error) {
        await (signal.aborted ? undefined : this.writeFailure(error as Error));
      }
    });
    this.running -= 1;
    this.interrupt(undefined);
  }

  readonly write = async (lines: readonly string[]): Promise<void> => {
    if (!this.closed) {
      await this.spool.append(lines);
      this.announce();
    }
  };

  mark(words: Translated): Promise<void> {
    return this.write([marker(words[this.server.settings.language])]);
  }

  readonly interrupt = (problem: Problem | undefined): void => {
    this.interruption = problem?.text;
    this.announce();
  };

  warn({ text, hint }: Problem): void {
    this.warnings.push(`${text} — ${hint[this.server.settings.language]}`);
    this.announce();
  }

  async read(start: number, end: number): Promise<string[]> {
    return this.closed ? [] : this.spool.read(start, end);
  }

  piece(from: number | undefined): Promise<Piece> {
    const { spool } = this;
    if (from !== undefined) {
      return pieceFrom(spool, from);
    }
    const isOutgrown = spool.lineCount > WINDOW.lines || spool.bytes >= WINDOW.characters;
    return lastPiece(spool, isOutgrown && this.running > 0 ? RENEWED_WINDOW : WINDOW);
  }

  shown(first: number, end: number): void {
    this.shownEnd = Math.min(end, this.spool.lineCount);

    if (first !== this.firstShown) {
      this.firstShown = first;
      this.text.showFrom(first);
    }
    if (this.diagnosing.pendingCount === 0) {
      void this.settled();
    }
  }

  /** The findings once all that is shown is diagnosed. The spool holds whatever the worker is not ready for. */
  settled(): Promise<View | undefined> {
    return this.diagnosing(async () => {
      const goal = this.shownEnd;

      while (this.count < goal && !this.closed) {
        const { end, text } = await pieceFrom(this.spool, this.count, goal);

        this.count = end;
        this.text.append(text);
        await this.text.settled();
      }

      const { view } = this.text;
      if (view && this.running === 0 && this.count === this.spool.lineCount) {
        this.onDiagnosed?.(view);
        this.onDiagnosed = undefined;
      }
      this.announce();
      return view;
    });
  }

  save(path: string): Promise<void> {
    return this.saves(() => this.spool.save(path));
  }

  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  /** A save that is under way still finishes. */
  close(): void {
    this.closed = true;
    this.stop();
    clearTimeout(this.pendingStatus);
    void this.diagnosing(() => this.saves(() => this.spool.close()));
  }

  private async writeFailure(error: Error): Promise<void> {
    const problem = error instanceof loadCluster().ClusterError ? error.problem : undefined;

    if (problem?.kind === 'limit') {
      return this.warn(problem);
    }
    try {
      await this.write((problem?.text ?? `error: ${error.message}`).split(/\r\n?|\n/));
      await (problem && this.mark(problem.hint));
    } catch {
      // The disk is full, or the spool is.
      this.warnings.push(error.message);
    }
  }

  private announce(): void {
    if (this.closed) {
      return;
    }
    this.pendingStatus ??= setTimeout(() => {
      this.pendingStatus = undefined;
      void this.server.connection.sendNotification(DidChangeLive, this.status);
    }, STATUS_INTERVAL_MS);
  }
}
