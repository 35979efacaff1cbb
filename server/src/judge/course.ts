import type { LogRecord } from '../read/record';
import type { Occurrence } from '../match/occurrence';
import type { Reading } from '../match/matcher';
import type { Rule } from '../match/rule';

/** How close to the end of its process an error came. */
export const Ending = { None: 0, Near: 1, Adjacent: 2, Itself: 3 } as const;

/** One finding's history within one source. Distances are counted in uneventful records. */
interface Trail {
  readonly rule: Rule;
  readonly last: Occurrence;
  readonly isMild: boolean;
  readonly lastAt: number;
  readonly longestGap: number;
  readonly recoveriesAtLast: number;
  /** It came back after the program had reported success, so such reports prove nothing about it. */
  readonly outlivedRecovery: boolean;
  readonly resolved: boolean;
  readonly ending: number;
}

const RECENT = 12;
const NEAR = 6;
const CALM_AFTER_A_RETRY = 2;
const CALM_AFTER_AN_ERROR = 40;
const TELLING_WORD = /[a-z]{5,}/g;
const EMPTY_WORDS =
  /^(?:error|failed|level|caller|logger|success\w*|controller|kubelet|message|cannot|could|unable)$/;

const wordsByOccurrence = new WeakMap<Occurrence, readonly string[]>();

function tellingWords(text: string): string[] {
  const words = text.slice(0, 600).toLowerCase().match(TELLING_WORD) ?? [];
  return words.filter((word) => !EMPTY_WORDS.test(word));
}

/** Whether a message has a telling word in common with an occurrence. */
function speaksOf(occurrence: Occurrence, words: readonly string[]): boolean {
  let own = wordsByOccurrence.get(occurrence);
  own ??= tellingWords(occurrence.excerpt.text.replace(/^.*?\.go:\d+\]? /, ''));
  wordsByOccurrence.set(occurrence, own);
  return own.some((word) => words.includes(word));
}

/** Follows one source, a run of a program, to learn which errors it got past and which it ended with. */
export class Course {
  private calm = 0;
  private recoveries = 0;
  private stopping = false;
  private hasLog = false;
  private trails = new Map<string, Trail>();
  /** The trails of the last findings, oldest first. */
  private recent: Trail[] = [];

  copy(): Course {
    return Object.assign(new Course(), this, { trails: new Map(this.trails), recent: [...this.recent] });
  }

  /** Takes the next record, with its occurrence if it is a finding. */
  advance(
    record: LogRecord,
    { match, signals, resolves }: Reading,
    occurrence: Occurrence | undefined,
  ): void {
    if (resolves) for (const { rule, captures } of resolves) this.resolve(rule, captures);
    const isProgram = record.kind === 'log' || record.kind === 'text';
    const isFailure = match !== undefined && match.rule.role !== 'noise';
    const isFatal = isFailure && (record.level === 'fatal' || match.rule.fatal);
    const text = record.lines[0].span.text;

    if (isProgram && (isFatal || signals?.includes('ended')))
      this.end(isFatal ? text.slice(record.body) : undefined);
    if (isFailure) {
      if (occurrence) this.note(match.rule, occurrence, record, isFatal);
      const isShrugged = signals?.includes('shrugged') && !isFatal && match.rule.precision !== 'specific';
      if (occurrence && isShrugged) this.update(this.recent.slice(-1), () => ({ resolved: true }));
    } else if (signals?.includes('recovered')) {
      this.recoveries++;
      this.stopping = false;
    } else if (isProgram && signals?.includes('succeeded') && !this.stopping) {
      this.succeed(text.slice(record.body));
    }
    // Among a program's own records, a bare line is more often a wrapper script's or a person's.
    this.hasLog ||= record.kind === 'log';
    const isBare = record.kind === 'text' && record.format !== 'prose' && !record.lines[0].frame;
    const isOwn = record.kind === 'log' || (isBare && !this.hasLog);
    if (isOwn && !isFailure && !this.stopping) this.calm++;
  }

  *outcomes(): Generator<{ id: string; passed: boolean; ending: number }> {
    for (const [id, trail] of this.trails) {
      const passed = this.hasPassed(trail);
      yield { id, passed, ending: passed ? Ending.None : trail.ending };
    }
  }

  private hasPassed(trail: Trail): boolean {
    const { rule, isMild, longestGap } = trail;
    if (trail.resolved) return true;
    if (trail.ending >= Ending.Adjacent || rule.recovery === 'never' || rule.role === 'symptom') return false;
    const calm = this.calm - trail.lastAt;
    const isRetry = rule.recovery === 'likely' || isMild;
    const recovered = this.recoveries > trail.recoveriesAtLast && !trail.outlivedRecovery;
    // Events are summaries in no strict order, so "Started" settles only what is known to be a retry.
    if (recovered && (isRetry || calm > 0)) return true;
    if (trail.ending > Ending.None) return false;
    return calm > 2 * longestGap && calm >= (isRetry ? CALM_AFTER_A_RETRY : CALM_AFTER_AN_ERROR);
  }

  private note(rule: Rule, last: Occurrence, { kind, level }: LogRecord, isFatal: boolean): void {
    const id = last.finding;
    const before = this.trails.get(id);
    const isQuiet = level === 'info' || level === 'debug' || level === 'warn';
    const trail = {
      rule,
      last,
      isMild: kind !== 'event' && isQuiet && rule.precision !== 'specific',
      lastAt: this.calm,
      longestGap: before ? Math.max(before.longestGap, this.calm - before.lastAt) : 0,
      recoveriesAtLast: this.recoveries,
      outlivedRecovery: before !== undefined && this.recoveries > before.recoveriesAtLast,
      resolved: false,
      ending: isFatal ? Ending.Itself : (before?.ending ?? Ending.None),
    };
    this.trails.set(id, trail);

    const place = before ? this.recent.indexOf(before) : -1;
    if (place >= 0 || this.recent.length === RECENT) this.recent.splice(Math.max(0, place), 1);
    this.recent.push(trail);
  }

  /** The program is ending. `lastWords` is the fatal message, if there is one. */
  private end(lastWords: string | undefined): void {
    this.update(this.recent, (trail) => {
      const distance = this.calm - trail.lastAt;
      if (distance > NEAR || trail.resolved) return undefined;
      const isRelated = lastWords ? speaksOf(trail.last, tellingWords(lastWords)) : distance <= 2;
      // A warning is too weak to be blamed for its place alone.
      const isAdjacent = trail.isMild
        ? distance === 0 && isRelated && Boolean(lastWords)
        : distance === 0 || isRelated;
      if (!isAdjacent && this.recoveries > trail.recoveriesAtLast) return undefined;
      return { ending: Math.max(trail.ending, isAdjacent ? Ending.Adjacent : Ending.Near) };
    });
    this.stopping = true;
  }

  /** Programs succeed at many things, so a success counts only for an error that spoke of the same. */
  private succeed(message: string): void {
    let words: string[] | undefined;
    this.update(this.recent, (trail) => {
      const isSettled = trail.resolved || trail.ending > Ending.None || trail.rule.recovery === 'never';
      if (isSettled || this.calm - trail.lastAt < trail.longestGap) return undefined;
      return speaksOf(trail.last, (words ??= tellingWords(message))) ? { resolved: true } : undefined;
    });
  }

  private resolve(rule: Rule, captures: Readonly<Record<string, string>>): void {
    this.update(this.trails.size <= 200 ? [...this.trails.values()] : this.recent, (trail) => {
      const isSame = ([name, value]: [string, string]): boolean =>
        (trail.last.captures[name] ?? value) === value;
      return trail.rule === rule && Object.entries(captures).every(isSame) ? { resolved: true } : undefined;
    });
  }

  private update(trails: readonly Trail[], changeOf: (trail: Trail) => Partial<Trail> | undefined): void {
    for (const trail of trails) {
      const change = changeOf(trail);
      if (!change) continue;
      const changed = { ...trail, ...change };
      const place = this.recent.indexOf(trail);
      this.trails.set(trail.last.finding, changed);
      if (place >= 0) this.recent[place] = changed;
    }
  }
}
