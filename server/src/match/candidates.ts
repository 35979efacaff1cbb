import type { LogRecord } from '../read/record';
import type { Span } from '../read/span';
import { LiteralIndex } from './literal-index';
import { appliesTo, standingOf } from './precedence';
import type { Catalogue, Pattern, Rule, Signal } from './rule';

/** A pattern, with what a match of it means: a signal, a rule's finding, or the end of that rule's error. */
export interface Probe {
  readonly pattern: Pattern;
  readonly signal: Signal | undefined;
  readonly rule: Rule | undefined;
  readonly resolves: boolean;
  /** It need not be tried once a rule of higher standing has matched. */
  readonly standing: number;
  /** Its rule cannot apply to a program's own `info` record, which is what most of a log is. */
  readonly skipsRoutine: boolean;
  order: number;
  foundAt: number;
  literalStart: number;
}

interface Patterns extends Pick<Catalogue, 'rules'> {
  readonly signals: Partial<Catalogue['signals']>;
}

const ALWAYS = 100;

function probesOf({ rules, signals }: Patterns, exhaustive: boolean): Probe[] {
  const probes: Probe[] = [];
  const add = (patterns: readonly Pattern[], rule?: Rule, signal?: Signal, resolves = false): void => {
    const maySkip = rule !== undefined && !resolves && !exhaustive;
    const standing = maySkip ? standingOf(rule) : ALWAYS;
    const skipsRoutine = maySkip && !appliesTo(rule, { kind: 'log', level: 'info' });

    for (const pattern of patterns) {
      probes.push({
        pattern,
        signal,
        rule,
        resolves,
        standing,
        skipsRoutine,
        order: 0,
        foundAt: -1,
        literalStart: 0,
      });
    }
  };
  for (const rule of rules) {
    add(rule.match, rule);
    add(rule.resolvedBy, rule, undefined, true);
  }
  for (const [signal, patterns] of Object.entries(signals)) add(patterns, undefined, signal as Signal);

  // Equals keep the catalogue's order, so that a tie does not depend on where a literal stood.
  probes.sort((one, other) => other.standing - one.standing).forEach((probe, order) => (probe.order = order));
  return probes;
}

/** Chooses the few patterns that are worth trying on a line. */
export class Candidates {
  private readonly index: LiteralIndex<Probe>;
  private readonly alwaysTried: readonly Probe[];
  private chosen: Probe[] = [];
  private attempt = 0;
  private unwanted: readonly Signal[] = [];
  private isRoutine = false;

  constructor(catalogue: Patterns, exhaustive: boolean) {
    const probes = probesOf(catalogue, exhaustive);
    const isIndexed = ({ pattern }: Probe): boolean => !exhaustive && pattern.literals.length > 0;

    this.alwaysTried = probes.filter((probe) => !isIndexed(probe));
    this.index = new LiteralIndex(probes.filter(isIndexed), ({ pattern }) => pattern.literals);
  }

  /** For one line of a record, the highest standing first. */
  of(span: Span, { kind, level }: LogRecord, unwanted: readonly Signal[]): readonly Probe[] {
    this.attempt++;
    this.unwanted = unwanted;
    this.isRoutine = level === 'info' && kind === 'log';
    if (this.chosen.length > 0) this.chosen = [];

    this.index.scan(span, this.note);
    if (this.chosen.length === 0) return this.alwaysTried;
    for (const probe of this.alwaysTried) this.insert(probe);
    return this.chosen;
  }

  private readonly note = (probes: readonly Probe[], start: number): void => {
    for (const probe of probes) {
      const isUnwanted =
        (probe.skipsRoutine && this.isRoutine) || (probe.signal && this.unwanted.includes(probe.signal));
      if (isUnwanted) continue;
      const isNew = probe.foundAt !== this.attempt;
      probe.foundAt = this.attempt;
      // Which of two literals is reported first depends on where the text was cut.
      probe.literalStart = isNew ? start : Math.min(start, probe.literalStart);
      if (isNew) this.insert(probe);
    }
  };

  private insert(probe: Probe): void {
    const { chosen } = this;
    let at = chosen.length;
    for (; at > 0 && (chosen[at - 1] as Probe).order > probe.order; at--)
      chosen[at] = chosen[at - 1] as Probe;
    chosen[at] = probe;
  }
}
