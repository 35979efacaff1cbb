import { SEVERITY } from '../read/level';
import type { LogRecord, RecordKind, Subject } from '../read/record';
import { DetailsBelow } from '../match/below';
import { Course } from './course';
import type { Limit } from './finding';
import type { Facts } from '../match/facts';
import type { Occurrence } from '../match/occurrence';
import { EXTRA_FATAL_FINDINGS, MAX_FINDINGS_PER_RULE } from './limits';
import type { Reading } from '../match/matcher';
import { occurrenceOf } from '../match/occurrence';
import type { Match } from '../match/precedence';
import type { Rule, Tables } from '../match/rule';

/** What is known of one finding before it is ranked. */
export interface Entry {
  readonly rule: Rule;
  readonly count: number;
  readonly first: Occurrence;
  readonly last: Occurrence;
  /** The worst level among its records, as `SEVERITY` counts; none if no record had a level. */
  readonly severity: number | undefined;
  readonly kind: RecordKind;
  readonly pods: readonly string[];
}

const MOST_PODS = 2000;
const MOST_SOURCES = 50_000;
const AMBIGUOUS = '';
const KUBERNETES_FORMATS = new Set(['klog', 'event']);

function podOf({ captures, subject }: Pick<Occurrence, 'captures' | 'subject'>): string | undefined {
  const pod = captures.pod ?? subject.pod;
  const namespace = captures.pod ? (captures.namespace ?? subject.namespace) : subject.namespace;
  return pod && namespace ? `${namespace}/${pod}` : pod;
}

/** What a kubectl command was for, whatever its flags. */
export function errandOf({ operands, pod }: Subject): string | undefined {
  return pod && operands?.kubectlVerb && `${operands.kubectlVerb} ${pod}`;
}

/** Everything that the records so far have shown. It grows with distinct findings, not with lines. */
export class Tally {
  entries = new Map<string, Entry>();
  courses = new Map<string, Course>();
  limits = new Map<Limit, number>();
  /** The pods, each as in `Entry.pods`, and the other described objects whose last reported state is good. */
  readyPods = new Set<string>();
  /** For each verb and pod that kubectl was given, the last such command that printed anything. */
  lastCommands = new Map<string, string>();
  kubernetes = false;
  private below = new DetailsBelow();
  private countByRule = new Map<Rule, number>();
  private namespaces = new Map<string, string>();
  private remembered: Record<string, string> = {};
  private version: string | undefined;
  private lastSubject: Subject | undefined;

  constructor(private readonly tables: Tables) {}

  copy(): Tally {
    return Object.assign(new Tally(this.tables), this, {
      entries: new Map(this.entries),
      courses: new Map([...this.courses].map(([source, course]) => [source, course.copy()])),
      limits: new Map(this.limits),
      below: this.below.copy(),
      lastCommands: new Map(this.lastCommands),
      readyPods: new Set(this.readyPods),
      countByRule: new Map(this.countByRule),
      namespaces: new Map(this.namespaces),
      remembered: { ...this.remembered },
    });
  }

  get facts(): Facts {
    const namespaces = new Map([...this.namespaces].filter(([, namespace]) => namespace !== AMBIGUOUS));
    return { version: this.version, namespaces, below: this.below.captures, remembered: this.remembered };
  }

  reachLimit(limit: Limit, line: number): void {
    if (!this.limits.has(limit)) this.limits.set(limit, line);
  }

  add(record: LogRecord, reading: Reading, path: string | undefined): Occurrence | undefined {
    if (record.subject !== this.lastSubject) this.learn(record.subject);
    this.kubernetes ||=
      KUBERNETES_FORMATS.has(record.format) || reading.signals?.includes('kubernetes') === true;
    const occurrence = reading.match && this.count(reading.match, record, path);

    const errand = record.kind === 'command' ? undefined : errandOf(record.subject);
    if (errand && this.lastCommands.size < MOST_SOURCES)
      this.lastCommands.set(errand, record.subject.command ?? '');
    if (record.kind === 'status') this.noteState(record.subject, reading);

    const source = path === undefined ? record.source : `${path} ${record.source}`;
    this.below.read(record, source);
    const entry = occurrence && this.entries.get(occurrence.finding);
    if (occurrence && entry?.first === occurrence) this.below.watch(entry.rule, occurrence, source);

    let course = this.courses.get(source);
    if (!course && occurrence && this.courses.size < MOST_SOURCES)
      this.courses.set(source, (course = new Course()));
    course?.advance(record, reading, occurrence);
    return occurrence;
  }

  private learn(subject: Subject): void {
    const { pod, namespace, version } = (this.lastSubject = subject);
    this.version = version ?? this.version;
    this.kubernetes ||= pod !== undefined || namespace !== undefined;
    if (!pod || !namespace || this.namespaces.size >= MOST_SOURCES) return;
    this.namespaces.set(pod, (this.namespaces.get(pod) ?? namespace) === namespace ? namespace : AMBIGUOUS);
  }

  private noteState(subject: Subject, { match, signals }: Reading): void {
    const pod = podOf({ captures: {}, subject }) ?? subject.described;
    if (pod && match && match.rule.role !== 'noise') this.readyPods.delete(pod);
    else if (pod && signals?.includes('ready') && this.readyPods.size < MOST_SOURCES) this.readyPods.add(pod);
  }

  private count(match: Match, record: LogRecord, path: string | undefined): Occurrence | undefined {
    const { rule } = match;
    const occurrence = occurrenceOf(match, record, path, this.tables);
    const before = this.entries.get(occurrence.finding);
    if (!before && !this.admit(rule, occurrence)) return undefined;

    for (const name of rule.remember) {
      const value = occurrence.captures[name];
      if (value) this.remembered[name] ??= value;
    }
    const pod = podOf(occurrence);
    const pods = before?.pods ?? [];
    const severity = record.level && SEVERITY[record.level];
    // A person's mention of an error only stands for it until the program's own line turns up.
    const isFirst =
      !before || (before.kind === 'text' && before.severity === undefined && record.level !== undefined);
    this.entries.set(occurrence.finding, {
      rule,
      count: (before?.count ?? 0) + 1,
      first: isFirst ? occurrence : before.first,
      last: occurrence,
      severity: severity === undefined ? before?.severity : Math.max(severity, before?.severity ?? 0),
      kind: isFirst ? record.kind : before.kind,
      pods: pod && pods.length < MOST_PODS && !pods.includes(pod) ? [...pods, pod] : pods,
    });
    return occurrence;
  }

  private admit(rule: Rule, { level, line }: Occurrence): boolean {
    const count = this.countByRule.get(rule) ?? 0;
    const fits = count < MAX_FINDINGS_PER_RULE + (level === 'fatal' ? EXTRA_FATAL_FINDINGS : 0);
    if (fits) this.countByRule.set(rule, count + 1);
    else this.reachLimit('findings', line);
    return fits;
  }
}
