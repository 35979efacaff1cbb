import type { LogRecord } from '../read/record';
import { Activity, SpreadTotal, type Spread, type SpreadGrowth } from './activity';
import { Folds } from './folds';
import { Journal, type Growth } from './journal';
import { MOST_LANDMARKS, type Kind, type Landmarks, type Note } from './landmarks';
import { Restarts } from './restarts';
import { Sections } from './sections';

type Journals = { readonly [Each in Kind]: Journal<Landmarks[Each]> };

/** Plain data, whose size depends on what was added since the last one and never on the whole text. */
export interface SurveyReport {
  readonly growth: { readonly [Each in Kind]: Growth<Landmarks[Each]> };
  readonly spread: { readonly settled: SpreadGrowth; readonly open: SpreadGrowth };
}

const newJournals = (): Journals => ({
  sections: new Journal(MOST_LANDMARKS.sections),
  mentions: new Journal(MOST_LANDMARKS.mentions),
  folds: new Journal(MOST_LANDMARKS.folds),
  restarts: new Journal(MOST_LANDMARKS.restarts),
});

/** Gathers what the reading aids and the timeline need, record by record, in bounded memory. */
export class Surveyor {
  private readonly fresh = newJournals();
  private readonly note: Note = (kind, landmark) => this.fresh[kind].add(landmark);
  private sections = new Sections(this.note);
  private folds = new Folds(this.note);
  private restarts = new Restarts(this.note);
  private activity = new Activity();

  add(record: LogRecord): void {
    this.sections.add(record);
    this.folds.add(record);
    this.restarts.add(record);
    this.activity.add(record);
  }

  /** What is new since the last report, as if the text ended with these records, which may yet go on. */
  report(pending: readonly LogRecord[]): SurveyReport {
    const ending = this.fork();
    pending.forEach((record) => ending.add(record));
    ending.sections.finish();
    ending.folds.finish();

    const growthOf = <Each extends Kind>(kind: Each): Growth<Landmarks[Each]> => ({
      settled: this.fresh[kind].drain(),
      open: ending.fresh[kind].drain(),
    });
    const growth = {
      sections: growthOf('sections'),
      mentions: growthOf('mentions'),
      folds: growthOf('folds'),
      restarts: growthOf('restarts'),
    };
    return { growth, spread: { settled: this.activity.drain(), open: ending.activity.drain() } };
  }

  private fork(): Surveyor {
    const copy = new Surveyor();
    copy.sections = this.sections.fork(copy.note);
    copy.folds = this.folds.fork(copy.note);
    copy.restarts = this.restarts.fork(copy.note);
    copy.activity = this.activity.fork();
    return copy;
  }
}

/** A surveyor's reports, put together. */
export class Survey {
  private readonly journals = newJournals();
  private readonly settled = new SpreadTotal();
  private open: SpreadGrowth | undefined;

  get spread(): Spread {
    const total = new SpreadTotal(this.settled.spread);
    if (this.open) total.grow(this.open);
    return total.spread;
  }

  all<Each extends Kind>(kind: Each): Landmarks[Each][] {
    return this.journals[kind].items;
  }

  update({ growth, spread }: SurveyReport): void {
    const grow = <Each extends Kind>(kind: Each): void => this.journals[kind].grow(growth[kind]);
    (Object.keys(growth) as Kind[]).forEach(grow);
    this.settled.grow(spread.settled);
    this.open = spread.open;
  }
}
