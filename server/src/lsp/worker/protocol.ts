import type { StoppedPattern } from '../../catalogue/guard';
import type { Diagnosis } from '../../judge/finding';
import type { Occurrence } from '../../match/occurrence';
import type { Catalogue } from '../../match/rule';
import type { Language } from '../../language';
import type { Subject } from '../../read/record';
import type { Growth } from '../../outline/journal';
import type { Filter } from '../../outline/readable/filter';
import type { SurveyReport } from '../../outline/survey';
import type { DiagnosisChanges } from './diagnosis-changes';

export interface ReadableTask {
  readonly filter: Filter;
  readonly language: Language;
}

/** A worker's `workerData`. It either analyses a text by a catalogue or renders a Readable View. */
export type WorkerTask = Catalogue | ReadableTask;

export type ToWorker =
  | { readonly type: 'start'; readonly subject: Subject | undefined }
  | { readonly type: 'append'; readonly text: string }
  | { readonly type: 'release'; readonly count: number }
  | { readonly type: 'report' };

/** A report comes as any number of `occurrences` messages, with the settled ones, and then one `report`. */
export type FromWorker =
  | { readonly type: 'occurrences'; readonly occurrences: readonly Occurrence[] }
  | {
      readonly type: 'report';
      readonly changes: DiagnosisChanges;
      readonly open: readonly Occurrence[];
      readonly survey: SurveyReport;
    }
  | { readonly type: 'stopped'; readonly pattern: StoppedPattern };

export interface Report {
  readonly diagnosis: Diagnosis;
  readonly occurrences: Growth<Occurrence>;
  readonly survey: SurveyReport;
}
