import { Reader } from '../read/reader';
import type { LogRecord, Subject } from '../read/record';
import type { Diagnosis } from '../judge/finding';
import type { Occurrence } from '../match/occurrence';
import { MAX_OCCURRENCES } from '../judge/limits';
import type { Matcher } from '../match/matcher';
import { rank } from '../judge/rank';
import { Tally } from '../judge/tally';

export interface AnalysisOptions {
  /** What is known of the whole text, such as the pod of a live log. */
  readonly subject?: Subject;
  /** Keep every occurrence for `takeOccurrences`, as an open document needs. */
  readonly keepOccurrences?: boolean;
  /** Sees each record once it is complete, with its occurrence if it is a finding. */
  readonly onRecord?: (record: LogRecord, occurrence: Occurrence | undefined) => void;
}

interface Outlook {
  readonly tally: Tally;
  readonly records: readonly { readonly record: LogRecord; readonly occurrence: Occurrence | undefined }[];
}

/** The diagnosis of a text that may still be growing. Any way of cutting the text gives the same findings. */
export class Analysis {
  private readonly tally: Tally;
  private untaken: Occurrence[] = [];
  /** How many occurrences count against `MAX_OCCURRENCES`. */
  private held = 0;
  private reader: Reader;
  private path: string | undefined;
  private outlook: Outlook | undefined;

  constructor(
    private readonly matcher: Matcher,
    private readonly options: AnalysisOptions = {},
  ) {
    this.tally = new Tally(matcher.catalogue.tables);
    this.reader = new Reader((record) => this.take(record), options.subject);
  }

  append(text: string): void {
    this.outlook = undefined;
    this.reader.append(text);
  }

  /** Ends the text so far and begins another file, whose findings join the same ranking. */
  startFile(path: string, subject: Subject = {}): void {
    for (const record of this.reader.pending()) this.take(record);
    this.noteLongLine(this.tally);
    this.outlook = undefined;
    this.path = path;
    this.reader = new Reader((record) => this.take(record), { ...this.options.subject, ...subject });
  }

  /** The findings as if the text ended here. It closes no record, so more text may follow. */
  diagnosis(): Diagnosis {
    const { tally } = this.lookAhead();
    return {
      findings: rank(tally),
      facts: tally.facts,
      kubernetes: tally.kubernetes,
      lineCount: this.reader.lines.count,
      limits: [...tally.limits].map(([limit, line]) => ({ limit, line })),
    };
  }

  /** In the order of the text: those since the last call, and those that hold only if the text ends here. */
  takeOccurrences(): { readonly settled: Occurrence[]; readonly open: Occurrence[] } {
    const settled = this.untaken;
    this.untaken = [];
    return { settled, open: this.pendingRecords().flatMap(({ occurrence }) => occurrence ?? []) };
  }

  /** The caller has let go of so many occurrences, which makes room for others. */
  release(count: number): void {
    this.held -= count;
  }

  /** The last records, which `onRecord` has not seen because more text may extend them. */
  pendingRecords(): Outlook['records'] {
    return this.lookAhead().records;
  }

  private take(record: LogRecord): void {
    const reading = this.matcher.read(record, this.tally.kubernetes ? 'kubernetes' : undefined);
    const occurrence = this.tally.add(record, reading, this.path);
    this.options.onRecord?.(record, occurrence);
    if (!occurrence || !this.options.keepOccurrences) return;
    if (this.held < MAX_OCCURRENCES || this.tally.entries.get(occurrence.finding)?.first === occurrence) {
      this.untaken.push(occurrence);
      this.held++;
    } else {
      this.tally.reachLimit('occurrences', occurrence.line);
    }
  }

  private lookAhead(): Outlook {
    if (this.outlook) return this.outlook;
    const tally = this.tally.copy();
    this.noteLongLine(tally);
    const records = this.reader
      .pending()
      .map((record) => ({ record, occurrence: tally.add(record, this.matcher.read(record), this.path) }));
    return (this.outlook = { tally, records });
  }

  private noteLongLine(tally: Tally): void {
    const { firstLongLine } = this.reader.lines;
    if (firstLongLine !== undefined) tally.reachLimit('line-length', firstLongLine);
  }
}
