import { type Evidence, MINUTE, roundedCount, roundedDuration } from './evidence';
import type { Course } from './finding';
import type { History, Milestone } from './history';
import { Ending, type Mark, type Trail } from './trail';

/** How a source stands against the end of the whole input. */
export interface Horizon {
  readonly isNewestFirst: boolean;
  /** Where the input ends on the source's clock. A journal or a dump goes on after one of its programs falls silent. */
  readonly now: number | undefined;
}

/** How a finding stands in one source. */
export interface Standing {
  readonly course: Course;
  readonly evidence: readonly Evidence[];
  readonly ending: number;
  /** Nothing shows it to be over, but the source has gone on for a while without it. */
  readonly isStale: boolean;
  /** It has ceased only by the clock: its source says nothing later. */
  readonly isJustOld?: boolean;
  /** From its earliest occurrence to its latest, on the source's clock. */
  readonly period: readonly [number, number] | undefined;
}

/** How long an error must stay away, if it came once, and if it came all the time. */
const SILENCE_AFTER_ONE = 5 * MINUTE;
const SILENCE_AFTER_MANY = MINUTE;
/** The same for what programs seldom get past, and for one that said that it was ending. */
const SILENCE_AFTER_GRAVE = 30 * MINUTE;
const SILENCE_AFTER_END = 10 * MINUTE;
/** How long a new run must last, and how long an earlier one's lifetime is held against it. */
const NEW_RUN = 2 * MINUTE;
const LONGEST_RUN_WAITED = 30 * MINUTE;
const SHORTEST_SILENCE = 10_000;
const CALM_AFTER_A_RETRY = 2;
const CALM_AFTER_AN_ERROR = 40;
const MANY_RECORDS = 10;
/** In records. */
const LONGEST_SHUTDOWN = 200;
const LONGEST_REPORT = 100;
/** An event is updated while it recurs, though only every five minutes when it is frequent. */
const OLD_EVENT = 15 * MINUTE;
const STALE = 20_000;
const LONG_WAIT = 10 * MINUTE;
/** In a log without times. */
const MANY_WAITS = 60;

/** What a source logged after a finding's latest occurrence. */
class Sequel {
  readonly earliest: Mark;
  readonly latest: Mark;
  readonly records: number;
  readonly calm: number;
  readonly silence: number | undefined;
  readonly span: number | undefined;
  readonly isEarlierRun: boolean;
  /** The last error of the same step, if that is where a job failed. */
  readonly failure: Mark | undefined;

  constructor(
    trail: Trail,
    private readonly history: History,
    private readonly horizon: Horizon,
  ) {
    const { isNewestFirst, now } = horizon;
    const end = isNewestFirst ? history.ends.first : history.ends.last;
    [this.earliest, this.latest] = isNewestFirst ? [trail.last, trail.first] : [trail.first, trail.last];
    const { time } = this.latest;

    this.records = Math.abs(end.records - this.latest.records);
    this.calm = Math.abs(end.calm - this.latest.calm);
    this.silence = time === undefined || now === undefined ? undefined : Math.max(0, now - time);
    this.span =
      time === undefined ? undefined : Math.abs(time - (this.earliest.time ?? history.firstTime ?? time));
    this.isEarlierRun = end.run !== this.latest.run;
    this.failure = this.has('jobFailed')
      ? history.failedSteps.find(({ run }) => run === this.latest.run)
      : undefined;
  }

  get hasGoneOn(): boolean {
    return this.calm >= CALM_AFTER_A_RETRY || this.records >= MANY_RECORDS;
  }

  get hasRestarted(): boolean {
    return this.isEarlierRun || this.has('starting') || this.has('started');
  }

  /** Whether it logged on for longer than a program takes to shut down, or a failing step to give up. */
  get wentOn(): boolean {
    if (this.failure)
      return (
        this.failure.calm - this.latest.calm > LONGEST_REPORT ||
        this.failure.records - this.latest.records > 3 * LONGEST_SHUTDOWN
      );
    if (this.history.milestones.jobFailed) return false;
    return (
      this.records >= LONGEST_SHUTDOWN || (this.records >= MANY_RECORDS && (this.silence ?? 0) >= MINUTE)
    );
  }

  has(milestone: Milestone): boolean {
    const ends = this.history.milestones[milestone];
    if (!ends) return false;
    return this.horizon.isNewestFirst
      ? ends.first.records < this.latest.records
      : ends.last.records >= this.latest.records;
  }

  /** Whether the program had reported this before the latest occurrence, and after `since` if that is given. */
  had(milestone: Milestone, since?: Mark): boolean {
    const { first, last } = this.history.milestones[milestone] ?? {};
    const sign = this.horizon.isNewestFirst ? -1 : 1;
    const isBetween = (mark: Mark | undefined): boolean =>
      mark !== undefined &&
      sign * (this.latest.records - mark.records) > 0 &&
      (!since || sign * (mark.records - since.records) > 0);
    return isBetween(first) || isBetween(last);
  }
}

/** How long a silence shows that it has stopped, given how often it came. */
function silenceNeeded(
  { count, gaps: [longest, second], gapBetweenRuns }: Trail,
  { isEarlierRun }: Sequel,
): number {
  // One long gap is two separate spells, and no rhythm. A back-off doubles each gap.
  const rhythm = Math.min(3 * longest, 6 * second);
  if (isEarlierRun) return Math.max(NEW_RUN, rhythm, Math.min(2 * gapBetweenRuns, LONGEST_RUN_WAITED));
  return Math.max(
    count >= 5 && second > 0 ? SILENCE_AFTER_MANY : SILENCE_AFTER_ONE,
    rhythm,
    Math.min(2 * longest, LONGEST_RUN_WAITED),
  );
}

/** A line that says that the error is over. */
function statedEnd(
  trail: Trail,
  sequel: Sequel,
  history: History,
  ending: number,
  healed: string | undefined,
): Evidence | undefined {
  const { rule, excuse, isMild, relapsed, kind } = trail;
  if (healed === 'resolved') return { kind: 'same-target-succeeded' };
  if (excuse === 'ignored') return { kind: 'ignored' };
  if (excuse && history.ends.last.calm >= CALM_AFTER_A_RETRY && ending < Ending.Adjacent)
    return { kind: excuse };
  // GitHub reports only failures, so a job that closes without one went well.
  if (
    sequel.has('jobSucceeded') ||
    (sequel.has('jobClosing') && history.ends.last.run > 0 && !history.milestones.jobFailed)
  )
    return { kind: 'job-succeeded' };
  const step = sequel.latest.run;
  if (sequel.has('jobFailed') && !sequel.failure && history.failedSteps.some(({ run }) => run > step))
    return { kind: 'later-step' };
  if (rule.recovery === 'never' || (rule.role === 'symptom' && kind !== 'log')) return undefined;

  const isFlapping = relapsed && trail.count >= 5 && lasts(trail, sequel);
  if (healed === 'target' && !isFlapping && (ending < Ending.Adjacent || sequel.has('starting')))
    return { kind: 'same-target-succeeded' };
  if (ending >= Ending.Adjacent || rule.role === 'symptom') return undefined;
  if (healed === 'words' && !relapsed && ending === Ending.None) return { kind: 'same-target-succeeded' };
  // Events are summaries in no strict order, so "Started" settles only what is known to be a retry.
  const isTrusted = rule.recovery === 'likely' || isMild || sequel.calm > 0;
  const hasOutlivedStart = sequel.had('started', sequel.earliest);
  const isBlamed = ending > Ending.None && sequel.has('jobFailed');
  return sequel.has('started') && isTrusted && !hasOutlivedStart && !isBlamed
    ? { kind: 'program-started' }
    : undefined;
}

/** A silence that is too long for an error that goes on. */
function silentEnd(trail: Trail, sequel: Sequel, history: History, ending: number): Evidence | undefined {
  const { rule, isMild, calmGap, kind } = trail;
  const { silence, calm, isEarlierRun } = sequel;
  const isJournal = history.source.journal !== undefined || history.source.collected;
  if (kind === 'status' || (rule.recovery === 'never' && rule.file !== undefined && !isEarlierRun))
    return undefined;
  if (sequel.failure ? !sequel.wentOn : ending > Ending.None && history.milestones.jobFailed)
    return undefined;

  if (kind === 'event' && silence !== undefined)
    return silence >= OLD_EVENT ? { kind: 'silent-for', atLeast: roundedDuration(silence) } : undefined;

  const { hasRestarted, hasGoneOn } = sequel;
  let needed = silenceNeeded(trail, sequel);
  if (ending >= Ending.Adjacent) {
    if (!hasGoneOn) return undefined;
    const afterRestart = trail.count > 1 ? Math.max(NEW_RUN, Math.min(needed, LONGEST_RUN_WAITED)) : NEW_RUN;
    needed = hasRestarted ? afterRestart : Math.max(needed, SILENCE_AFTER_END);
  } else if (rule.recovery === 'never' && !rule.fatal && !isEarlierRun) {
    needed = Math.max(needed, SILENCE_AFTER_GRAVE);
  }
  if (
    silence !== undefined &&
    silence >= needed &&
    (hasGoneOn || (isJournal && silence >= SILENCE_AFTER_END))
  ) {
    const isLaterRun = isEarlierRun || (ending >= Ending.Adjacent && hasRestarted);
    return { kind: isLaterRun ? 'later-run' : 'silent-for', atLeast: roundedDuration(silence) };
  }

  if (ending > Ending.None || rule.recovery === 'never' || rule.role === 'symptom') return undefined;
  const isRetry = rule.recovery === 'likely' || isMild;
  // Where there are times, a burst of routine lines is no proof that a slow rhythm has stopped.
  const shortest = Math.max(
    trail.count > 2 ? 2 * trail.gaps[0] : 0,
    isRetry && trail.count === 1 ? 0 : SHORTEST_SILENCE,
  );
  const isTooSoon =
    silence !== undefined &&
    (silence < Math.min(shortest, needed) || (isEarlierRun && trail.gapBetweenRuns > 0));
  const isCalm = calm > 2 * calmGap && calm >= (isRetry ? CALM_AFTER_A_RETRY : CALM_AFTER_AN_ERROR);
  return isCalm && !isTooSoon ? { kind: 'silent-for-lines', atLeast: roundedCount(calm) } : undefined;
}

/** Whether it keeps coming up to the end. */
function lasts(trail: Trail, sequel: Sequel): boolean {
  const { silence, span, calm, isEarlierRun } = sequel;
  if (trail.count < 3 || (trail.kind === 'event' && silence !== undefined)) return false;
  if (silence === undefined || !span)
    return trail.count >= 5 && trail.calmGap > 0 && calm <= 2 * trail.calmGap;
  const [longest, second] = trail.gaps;
  const rhythm = Math.max(
    Math.min(longest, 3 * second),
    isEarlierRun || longest === 0 ? trail.gapBetweenRuns : 0,
  );
  const isDue = silence <= Math.max(2 * Math.min(rhythm, span / 2), SHORTEST_SILENCE);
  const isOutpaced = silence > MINUTE && sequel.records - calm > 3 * trail.errorGap + MANY_RECORDS / 2;
  return span >= SHORTEST_SILENCE && isDue && !isOutpaced;
}

/** A line that is harmless by itself is a finding once the program has said little else for long. */
export function onlyWaits(trail: Trail, history: History, horizon: Horizon): Standing | undefined {
  const sequel = new Sequel(trail, history, horizon);
  const { span, earliest, latest } = sequel;
  const isLong = span === undefined ? trail.count >= MANY_WAITS : span >= LONG_WAIT;
  const isMostOfIt = trail.count * 4 >= Math.abs(latest.records - earliest.records);
  const isLasting = span === undefined ? sequel.records <= 2 * trail.calmGap : lasts(trail, sequel);
  if (!trail.isWait || trail.rule.muted || trail.rule.file || !isLong || !isMostOfIt || !isLasting)
    return undefined;
  if (sequel.has('started') || sequel.has('jobSucceeded') || sequel.had('started', earliest))
    return undefined;

  const evidence: Evidence[] = [
    { kind: 'repeats', count: trail.count, span, toTheEnd: true },
    { kind: 'only-waits' },
  ];
  return { course: 'lasting', evidence, ending: Ending.None, isStale: false, period: periodOf(sequel) };
}

function periodOf({ earliest, latest }: Sequel): Standing['period'] {
  return latest.time === undefined ? undefined : [earliest.time ?? latest.time, latest.time];
}

/** What the source's own lines show. It demotes on evidence, and never for the lack of it. */
export function standingOf(trail: Trail, history: History, horizon: Horizon): Standing {
  const sequel = new Sequel(trail, history, horizon);
  const side = horizon.isNewestFirst ? trail.before : trail.after;
  const { wentOn } = sequel;
  const isInFailedStep = sequel.failure !== undefined && !wentOn && !trail.isMild;
  // A program that logs on without starting anew did not end, whatever the line said.
  const ranOn = wentOn && (!sequel.hasRestarted || sequel.failure !== undefined);
  // What ends a command need not end the script or the server that ran it.
  const wasCommands =
    trail.lastOccurrence.level !== 'fatal' &&
    sequel.calm >= CALM_AFTER_AN_ERROR &&
    !sequel.has('ended') &&
    !sequel.has('jobFailed');
  const isRefuted = trail.rule.fatal ? !trail.rule.file && (ranOn || wasCommands) : ranOn;
  const ending = isRefuted ? Ending.None : Math.max(side.ending, isInFailedStep ? Ending.Near : Ending.None);
  const period = periodOf(sequel);

  const over =
    statedEnd(trail, sequel, history, ending, side.healed) ?? silentEnd(trail, sequel, history, ending);
  const isJustOld = over?.kind === 'silent-for' && (!sequel.hasGoneOn || trail.kind === 'event');
  if (over)
    return { course: 'ceased', evidence: [over], ending: Ending.None, isStale: false, isJustOld, period };

  const toTheEnd = lasts(trail, sequel);
  const evidence: Evidence[] = [];
  if (trail.kind === 'status' || trail.kind === 'event') evidence.push({ kind: `in-${trail.kind}` });
  else if (ending >= Ending.Adjacent)
    evidence.push({ kind: ending === Ending.Itself ? 'ended-with' : 'ended-after' });
  else if (isInFailedStep) evidence.push({ kind: 'job-failed' });
  if (trail.count > 1) evidence.push({ kind: 'repeats', count: trail.count, span: sequel.span, toTheEnd });

  const course = ending >= Ending.Adjacent ? 'fatal' : toTheEnd ? 'lasting' : 'unknown';
  const { silence, records } = sequel;
  const isLeftBehind =
    silence === undefined ? records >= CALM_AFTER_AN_ERROR : records >= MANY_RECORDS && silence >= STALE;
  const isStale =
    !toTheEnd && ((silence ?? 0) > LONGEST_RUN_WAITED || (ending > Ending.None ? wentOn : isLeftBehind));
  return { course, evidence, ending, isStale, period };
}
