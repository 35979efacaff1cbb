import { messageOf } from '../read/fields';
import { isWordedAsFailure, SEVERITY } from '../read/level';
import { subjectOf } from '../read/mentions';
import type { LogRecord, RecordLine } from '../read/record';
import type { Span } from '../read/span';
import { explainsByName } from './links';
import { LiteralIndex } from './literal-index';
import type { Catalogue, Pattern, Precision, Rule, Signal } from './rule';
import type { Hit } from './search';
import { search } from './search';
import { UNEXPLAINED } from './unexplained';
import { variable } from './variables';

export interface Match extends Hit {
  readonly rule: Rule;
  readonly line: RecordLine;
}

/** What one record means. */
export interface Reading {
  match: Match | undefined;
  signals: Signal[] | undefined;
  /** The rules whose `resolvedBy` it matches, with what that captured. */
  resolves: { readonly rule: Rule; readonly captures: Hit['captures'] }[] | undefined;
}

/** A pattern, with what a match of it means: a signal, a rule's finding, or the end of that rule's error. */
interface Probe {
  readonly pattern: Pattern;
  readonly order: number;
  readonly signal: Signal | undefined;
  readonly rule: Rule | undefined;
  readonly resolves: boolean;
  /** Its rule cannot apply to a program's own `info` record, which is what most of a log is. */
  readonly skipsRoutine: boolean;
  triedAt: number;
  literalStart: number;
}

const PRECISION: Record<Precision, number> = { specific: 2, general: 1, fallback: 0 };
const CONTEXT_LINES = 60;

/** Finds the one rule that best explains a record. */
export class Matcher {
  private readonly index: LiteralIndex<Probe>;
  private readonly alwaysTried: readonly Probe[];
  private candidates: Probe[] = [];
  private attempt = 0;
  private known: Signal | undefined;
  private isRoutine = false;

  /** With `exhaustive`, every pattern is tried on every line: the plain way, which the index must agree with. */
  constructor(
    readonly catalogue: Catalogue,
    { exhaustive = false } = {},
  ) {
    const probes: Probe[] = [];
    const add = (patterns: readonly Pattern[], rule?: Rule, signal?: Signal, resolves = false): void => {
      const skipsRoutine =
        rule !== undefined && !resolves && !appliesTo(rule, { kind: 'log', level: 'info' });
      for (const pattern of patterns) {
        const order = probes.length;
        probes.push({ pattern, order, signal, rule, resolves, skipsRoutine, triedAt: -1, literalStart: 0 });
      }
    };
    for (const rule of catalogue.rules) {
      add(rule.match, rule);
      add(rule.resolvedBy, rule, undefined, true);
    }
    for (const [signal, patterns] of Object.entries(catalogue.signals))
      add(patterns, undefined, signal as Signal);

    const isIndexed = (probe: Probe): boolean => !exhaustive && probe.pattern.literals.length > 0;
    this.alwaysTried = probes.filter((probe) => !isIndexed(probe));
    this.index = new LiteralIndex(
      probes
        .filter(isIndexed)
        .flatMap((probe) => probe.pattern.literals.map((literal) => [literal, probe] as const)),
    );
  }

  /** `known` is a signal that the caller has no more use for. */
  read(record: LogRecord, known?: Signal): Reading {
    this.known = known;
    this.isRoutine = record.level === 'info' && record.kind === 'log';
    const reading: Reading = { match: undefined, signals: undefined, resolves: undefined };
    for (const line of record.lines) {
      if (line.frame) continue;
      for (const probe of this.candidatesFor(line.span)) this.try(probe, record, line, reading);
    }
    // Optional captures decide nothing, so they are looked for only once the winner is known.
    const { match } = reading;
    if (match?.rule.when.length === 0)
      for (const pattern of match.rule.capture) capture(pattern, match, record);
    reading.match ??= unexplained(record);
    return reading;
  }

  private readonly noteCandidates = (probes: readonly Probe[], start: number): void => {
    for (const probe of probes) {
      if (probe.triedAt === this.attempt || (probe.signal && probe.signal === this.known)) continue;
      if (probe.skipsRoutine && this.isRoutine) continue;
      probe.triedAt = this.attempt;
      probe.literalStart = start;
      this.insert(probe);
    }
  };

  /** Keeps the catalogue's order, so that a tie does not depend on where a literal stood. */
  private insert(probe: Probe): void {
    const { candidates } = this;
    let at = candidates.length;
    for (; at > 0 && (candidates[at - 1] as Probe).order > probe.order; at--) {
      candidates[at] = candidates[at - 1] as Probe;
    }
    candidates[at] = probe;
  }

  private candidatesFor(span: Span): readonly Probe[] {
    this.attempt++;
    if (this.candidates.length > 0) this.candidates = [];
    this.index.scan(span, this.noteCandidates);
    if (this.candidates.length === 0) return this.alwaysTried;
    for (const probe of this.alwaysTried) this.insert(probe);
    return this.candidates;
  }

  private try(probe: Probe, record: LogRecord, line: RecordLine, reading: Reading): void {
    const { rule, signal, resolves } = probe;
    if (rule && !resolves && !appliesTo(rule, record)) return;
    const hit = search(probe.pattern, line.span.text, probe.literalStart);
    if (!hit) return;
    const { start, end, captures } = hit;
    if (signal) (reading.signals ??= []).push(signal);
    else if (rule && resolves) (reading.resolves ??= []).push({ rule, captures });
    else if (rule) {
      const match = { rule, line, start, end, captures };
      if ((!reading.match || beats(match, reading.match)) && this.confirm(match, record))
        reading.match = match;
    }
  }

  /** Checks the rest of the rule against the whole record. */
  private confirm(match: Match, record: LogRecord): boolean {
    const { rule, captures } = match;
    if (rule.unless.some((pattern) => find(pattern, match, record))) return false;
    if (!rule.requires.every((pattern) => capture(pattern, match, record))) return false;
    if (rule.when.length === 0) return true;

    for (const pattern of rule.capture) capture(pattern, match, record);
    const { tables } = this.catalogue;
    return rule.when.every((name) => variable(name, { captures, subject: subjectOf(record), tables }));
  }
}

/** The matched line is asked first, so that a name comes from the error that the finding is about. */
function find(pattern: Pattern, { line, start }: Match, record: LogRecord): Hit | undefined {
  const hit = search(pattern, line.span.text, start);
  const whole = hit ? undefined : wholeText(record);
  return whole === undefined ? hit : search(pattern, whole);
}

function capture(pattern: Pattern, match: Match, record: LogRecord): boolean {
  const hit = find(pattern, match, record);
  for (const name in hit?.captures) match.captures[name] ??= hit.captures[name] ?? '';
  return hit !== undefined;
}

const wholeTexts = new WeakMap<LogRecord, string>();

export function wholeText(record: LogRecord): string | undefined {
  const { lines } = record;
  if (lines.length === 1) return undefined;
  let text = wholeTexts.get(record);
  if (text === undefined) {
    const telling =
      lines.length > CONTEXT_LINES ? lines.filter((line, index) => !line.frame || index < 10) : lines;
    wholeTexts.set(record, (text = telling.map((line) => line.span.text).join('\n')));
  }
  return text;
}

function appliesTo(rule: Rule, { kind, level }: Pick<LogRecord, 'kind' | 'level'>): boolean {
  if (rule.kinds ? !rule.kinds.includes(kind) : kind === 'command') return false;
  if (rule.minLevel) return level !== undefined && SEVERITY[level] >= SEVERITY[rule.minLevel];
  // A loose wording proves too little in a line that its program thought unremarkable.
  return rule.precision !== 'fallback' || rule.role !== 'cause' || (level !== 'info' && level !== 'debug');
}

function beats(match: Match, best: Match): boolean {
  const [a, b] = [match.rule, best.rule];
  const differences = [
    Number(a.file !== undefined) - Number(b.file !== undefined),
    PRECISION[a.precision] - PRECISION[b.precision],
    Number(a.role === 'noise') - Number(b.role === 'noise'),
    Number(explainsByName(a, b)) - Number(explainsByName(b, a)),
    Number(a.role === 'cause') - Number(b.role === 'cause'),
    match.line.depth - best.line.depth,
    match.line === best.line && a !== b ? match.end - best.end || best.start - match.start : 0,
  ];
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

function unexplained(record: LogRecord): Match | undefined {
  const { level } = record;
  if (level !== 'error' && level !== 'fatal' && (level !== 'warn' || !isWordedAsFailure(messageOf(record)))) {
    return undefined;
  }
  const telling = record.lines.filter((line) => !line.frame);
  const deepest = Math.max(...telling.map((line) => line.depth));
  const innermost = telling.filter((line) => line.depth === deepest);
  const line =
    (record.kind === 'status'
      ? innermost.find(({ span }) => /^\W*[mM]essage\b/.test(span.text))
      : undefined) ??
    innermost.find(({ span }) => isWordedAsFailure(span.text) && !/^\s*"level"/.test(span.text)) ??
    innermost[0];
  if (!line) return undefined;
  const { text } = line.span;
  const start = Math.max(line === record.lines[0] ? record.body : 0, text.length - text.trimStart().length);
  return {
    rule: UNEXPLAINED,
    line,
    start: start < text.length ? start : 0,
    end: text.trimEnd().length,
    captures: {},
  };
}
