import type { LogRecord } from '../read/record';
import { messageOf } from '../read/fields';
import { patternOf } from '../read/pattern';
import { detached, firstLineOf, type Note } from './landmarks';

const ANNOUNCED = /^--- .*\brestarted\b.* ---$|^[\w.@-]+\.service: Scheduled restart job\b/;
const GREETING = /\b(?:start(?:ing|ed|up)?|version|initiali[sz]ing)\b/i;
const MOST_SOURCES = 200;

/** What a program said first, if that was a greeting, and whether it has logged a fatal error since. */
interface Opening {
  readonly greeting: string | undefined;
  readonly died: boolean;
}

/** The line that a live log or systemd writes between two runs of a program. */
export function announcesRestart({ kind, lines }: LogRecord): boolean {
  return kind !== 'status' && ANNOUNCED.test(lines[0].span.text);
}

const wordingOf = (record: LogRecord): string => patternOf(messageOf(record).slice(0, 200));

/**
 * Finds where a program starts anew. Unannounced, that takes both a fatal error and its first line again:
 * PostgreSQL goes on after a FATAL, and a controller logs "Starting" all day.
 */
export class Restarts {
  private runs = new Map<string, Opening>();

  constructor(private readonly note: Note) {}

  fork(note: Note): Restarts {
    return Object.assign(new Restarts(note), { runs: new Map(this.runs) });
  }

  add(record: LogRecord): void {
    if (announcesRestart(record)) return this.note('restarts', firstLineOf(record));
    if (record.kind !== 'log' && record.kind !== 'text') return;

    const run = this.runs.get(record.source.id);
    if (!run) return this.begin(record);
    if (run.greeting === undefined) return;

    if (record.level === 'fatal') {
      this.runs.set(record.source.id, { ...run, died: true });
    } else if (run.died && GREETING.test(record.lines[0].escaped) && wordingOf(record) === run.greeting) {
      this.runs.set(record.source.id, { ...run, died: false });
      this.note('restarts', firstLineOf(record));
    }
  }

  private begin(record: LogRecord): void {
    if (this.runs.size >= MOST_SOURCES) return;
    const wording = wordingOf(record);
    const greeting = GREETING.test(wording) ? detached(wording) : undefined;
    this.runs.set(detached(record.source.id), { greeting, died: false });
  }
}
