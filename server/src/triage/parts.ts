import type { Locate, PartSink } from '../input/parts';
import { Analysis } from './analysis';
import type { Diagnosis } from '../judge/finding';
import type { Occurrence } from '../match/occurrence';
import type { Matcher } from '../match/matcher';
import type { Range, Subject } from '../read/record';
import { mergeReplicas } from '../judge/replicas';

/**
 * One analysis of many texts that are not whole files: a container's section of a dump, a run that was
 * rotated over several files, an object in the words of `kubectl describe`. Findings lead back to real lines.
 */
export class Parts implements PartSink {
  private readonly analysis: Analysis;
  private readonly locators: Locate[] = [];

  constructor(matcher: Matcher) {
    this.analysis = new Analysis(matcher);
  }

  start(subject: Subject, locate: Locate): void {
    this.analysis.startFile(String(this.locators.push(locate) - 1), subject);
  }

  append(text: string): void {
    this.analysis.append(text);
  }

  /** A whole part, each of whose rows stands for a place. */
  addRows(subject: Subject, rows: readonly string[], locate: Locate): void {
    this.start(subject, locate);
    this.append(`${rows.join('\n')}\n`);
  }

  diagnosis(): Diagnosis {
    const diagnosis = this.analysis.diagnosis();
    const findings = mergeReplicas(diagnosis.findings).map((finding) => ({
      ...finding,
      first: this.placed(finding.first),
      last: this.placed(finding.last),
    }));
    return { ...diagnosis, findings };
  }

  private placed(occurrence: Occurrence): Occurrence {
    const locate = this.locators[Number(occurrence.path)];
    if (!locate) return occurrence;
    const moved = (range: Range): Range => ({ ...range, ...locate(range.line) });
    const { first, last } = occurrence.record;
    return { ...occurrence, ...locate(occurrence.line), record: { first: moved(first), last: moved(last) } };
  }
}
