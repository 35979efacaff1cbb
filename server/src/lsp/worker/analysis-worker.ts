import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StoppedPattern } from '../../catalogue/guard';
import type { Diagnosis } from '../../judge/finding';
import type { Occurrence } from '../../match/occurrence';
import type { Catalogue } from '../../match/rule';
import { withChanges } from './diagnosis-changes';
import type { FromWorker, Report, ToWorker } from './protocol';

export interface WorkerListener {
  report(report: Report): void;
  stopped?(pattern: StoppedPattern): void;
  fail(error: Error): void;
}

/** The thread that analyses one text. Ending it is the only way to stop a pattern that backtracks. */
export class AnalysisWorker {
  private readonly thread: Worker;
  private settled: Occurrence[] = [];
  private diagnosis: Diagnosis | undefined;

  constructor(
    catalogue: Catalogue,
    private readonly listener: WorkerListener,
  ) {
    this.thread = new Worker(join(__dirname, 'worker.js'), { workerData: catalogue });
    this.thread.on('message', (message: FromWorker) => this.receive(message));
    this.thread.on('error', (error) => listener.fail(error));
  }

  send(message: ToWorker): void {
    this.thread.postMessage(message);
  }

  /** Nothing more reaches the listener, not even a message that is on its way. */
  end(): void {
    this.thread.removeAllListeners('message').removeAllListeners('error');
    this.thread.on('error', () => undefined);
    void this.thread.terminate();
  }

  private receive(message: FromWorker): void {
    if (message.type === 'occurrences') {
      this.settled.push(...message.occurrences);
      return;
    }
    if (message.type === 'stopped') {
      this.listener.stopped?.(message.pattern);
      return;
    }
    const { changes, open, survey } = message;
    this.diagnosis = withChanges(this.diagnosis, changes);
    this.listener.report({
      diagnosis: this.diagnosis,
      occurrences: { settled: this.settled.splice(0), open },
      survey,
    });
  }
}
