import { WAITING } from '../match/unexplained';
import type { Source, State } from '../read/record';
import { onlyWaits, type Standing, standingOf } from './course';
import { type Evidence, MINUTE, roundedDuration, type WellState } from './evidence';
import type { Course } from './finding';
import type { About } from './health';
import { type Counted, podOf, type Tally } from './tally';
import { Ending, type Trail } from './trail';

/** How a finding stands in one source, once the health of its object is taken in. */
interface Assessed extends Standing {
  readonly trail: Trail | undefined;
  readonly source: Source | undefined;
  readonly sourceId: string;
  readonly clockId: string;
  /** It may go on, but what it is about is well in spite of it. */
  readonly isTolerated: boolean;
  /** Its pod or node is failing, by the word of its status or of the kubelet. */
  readonly hitsObject: boolean;
  /** A user chose to show it, and its pod is ready. */
  readonly isInReadyPod: boolean;
}

/** A finding, as it stands in the source where it is worst. */
export interface Assessment extends Assessed, Counted {
  readonly id: string;
  /** Its place among the findings, by their first occurrence in the text. */
  readonly order: number;
  readonly isWait: boolean;
}

/** The kubelet repeats a pod's trouble at every sync, at most a few minutes apart. */
const SHORT_SPELL = 2 * MINUTE;
const STEADY = MINUTE;
const GRAVITY: Readonly<Record<Course, number>> = { ceased: 0, unknown: 1, lasting: 2, fatal: 3 };

const UNJUDGED: Assessed = {
  course: 'unknown',
  evidence: [],
  ending: Ending.None,
  isStale: false,
  period: undefined,
  trail: undefined,
  source: undefined,
  sourceId: '',
  clockId: '',
  isTolerated: false,
  hitsObject: false,
  isInReadyPod: false,
};

const spanOf = ({ period }: Standing): number => (period ? period[1] - period[0] : 0);
const gravityOf = (one: Assessed): number =>
  GRAVITY[one.course] + (one.isTolerated ? -0.9 * GRAVITY[one.course] : 0);

const ceased = (own: Assessed, why: Evidence): Assessed => ({
  ...own,
  course: 'ceased',
  ending: Ending.None,
  evidence: [why],
});
const tolerated = (own: Assessed, why: Evidence): Assessed => ({
  ...own,
  isTolerated: true,
  ending: Ending.None,
  course: own.course === 'fatal' ? 'unknown' : own.course,
  evidence: [...own.evidence.filter(({ kind }) => kind === 'repeats'), why],
});

/** Weighs what a source shows of a finding against how its object stood at capture. */
class Assessor {
  readonly now: number;
  /** The input says how its pods stand, some are well, and the control plane and the nodes are not failing. */
  private readonly isClusterUp: boolean;

  constructor(private readonly tally: Tally) {
    const { health, sources, tables } = tally;
    const states = health.all;
    const [etcd, apiServer] = tables.controlPlane;
    const isFoundation = ({ pod, object }: State): boolean =>
      object?.startsWith('node/') === true ||
      [etcd, apiServer].some((one) => one && pod?.startsWith(one.program));

    this.now = Math.max(health.capturedAt, sources.latestTime);
    this.isClusterUp =
      states.some(({ pod, condition }) => pod && (condition === 'ready' || condition === 'running')) &&
      !states.some((state) => state.condition === 'failing' && isFoundation(state));
  }

  assess(own: Assessed, trail: Trail, source: Source): Assessed {
    if (own.course === 'ceased' && !own.isJustOld) return own;
    const { subject } = trail.lastOccurrence;
    const about: About = { ...subject, ...podOf(trail.lastOccurrence) };
    const object = about.pod ?? about.object ?? about.container ?? about.described ?? '';
    const state = this.tally.health.of(about, this.now);
    // The kubelet speaks of other pods, and a container's log of its own.
    const isReported = trail.kind !== 'log' && trail.kind !== 'text' ? true : subject.setting === 'host';

    if (source.condition === 'replaced') return ceased(own, { kind: 'run-replaced' });
    if (state === 'gone') return ceased(own, { kind: 'object-gone', object });
    if (state?.condition === 'replaced') return ceased(own, { kind: 'run-replaced' });

    const isWellContainer =
      !isReported &&
      (source.condition === 'running' || state?.wellContainers?.includes(about.container ?? ''));
    const condition = state?.condition ?? source.condition;
    if ((condition === 'failing' || (condition === 'waiting' && source.collected)) && !isWellContainer) {
      const failing = { kind: 'object-failing', object } as const;
      // The last words of a pod that is still failing do not age. An old event gives way to a fresh one.
      if (own.isJustOld)
        return { ...own, course: 'unknown', isStale: trail.kind === 'event', evidence: [failing] };
      const course = own.course === 'unknown' && isReported ? 'lasting' : own.course;
      return {
        ...own,
        course,
        hitsObject: isReported || own.course !== 'unknown',
        evidence: [failing, ...own.evidence],
      };
    }
    if (own.isJustOld) return own;
    if (isWellContainer || condition === 'ready' || condition === 'running' || condition === 'completed') {
      const well = (
        condition === 'ready' || condition === 'completed' ? condition : 'running'
      ) satisfies WellState;
      const atLeast = well === 'ready' && state?.since ? roundedDuration(this.now - state.since) : undefined;
      const name = well === 'running' && !isReported ? (about.container ?? object) : object;
      return this.inWellObject(own, trail, source, isReported, {
        kind: 'object-well',
        object: name,
        state: well,
        atLeast,
      });
    }

    if (isReported && about.pod && trail.rule.role !== 'unexplained' && own.course === 'lasting')
      return { ...own, hitsObject: true };
    const isBackground = source.collected && this.isClusterUp && !about.pod;
    const isOwnFailure =
      own.course === 'fatal' && (source.journal !== undefined || subject.setting === 'installer');
    const isOfObject = trail.kind === 'status' || (trail.kind === 'event' && subject.node === undefined);
    return isBackground && !isOfObject && !isOwnFailure ? tolerated(own, { kind: 'cluster-well' }) : own;
  }

  private inWellObject(
    own: Assessed,
    trail: Trail,
    source: Source,
    isReported: boolean,
    why: Evidence & { kind: 'object-well' },
  ): Assessed {
    if (!source.collected) {
      // A pod could not be ready if an event, or an earlier row, still kept it from starting. What kills a running pod may come back.
      const isHistory =
        (trail.kind === 'event' || trail.format === 'table') && trail.rule.recovery !== 'never';
      return isHistory ? ceased(own, why) : { ...own, isInReadyPod: why.state === 'ready' };
    }
    // A container that runs may yet fail its probes, or be between two crashes.
    if (isReported && why.state === 'running' && own.course === 'lasting' && spanOf(own) >= SHORT_SPELL)
      return { ...own, hitsObject: trail.rule.role !== 'unexplained' };
    const goesOn = own.course === 'lasting' && why.state !== 'completed' && spanOf(own) >= STEADY;
    return goesOn ? tolerated(own, why) : ceased(own, why);
  }
}

/** Every finding with its course, in the order of the text. A wait that came to an end is no finding. */
export function assess(tally: Tally): Assessment[] {
  const assessor = new Assessor(tally);
  const worst = new Map<string, Assessed>();
  /** The findings that have ceased in the source of their first occurrence. */
  const overWhereFirst = new Set<string>();

  for (const { id: sourceId, history, horizon } of tally.sources.withFindings(assessor.now)) {
    const { source, clockId } = history;
    for (const [id, trail] of history.trails) {
      const isHarmless = trail.rule.role === 'noise' || trail.rule === WAITING;
      const standing = (isHarmless ? onlyWaits : standingOf)(trail, history, horizon);
      if (!standing) continue;

      const one = assessor.assess(
        { ...UNJUDGED, ...standing, trail, source, sourceId, clockId },
        trail,
        source,
      );
      const other = worst.get(id);
      if (isHarmless && (one.course === 'ceased' || one.isTolerated)) continue;
      if (one.course === 'ceased' && trail.firstOccurrence === tally.findings.get(id)?.first)
        overWhereFirst.add(id);
      if (!other || (gravityOf(one) - gravityOf(other) || one.ending - other.ending) > 0) worst.set(id, one);
    }
  }

  const assessments: Assessment[] = [];
  for (const [id, counted] of tally.findings) {
    const found = worst.get(id);
    if (!found && counted.rule === WAITING) continue;
    const own = tally.commands.isCorrected(counted)
      ? ceased(found ?? UNJUDGED, { kind: 'command-corrected' })
      : (found ?? UNJUDGED);
    const first = overWhereFirst.has(id) && own.course !== 'ceased' ? own.trail?.firstOccurrence : undefined;
    const isWait = found !== undefined && (counted.rule === WAITING || counted.rule.role === 'noise');
    assessments.push({
      ...counted,
      ...own,
      id,
      first: first ?? counted.first,
      order: assessments.length,
      isWait,
    });
  }
  return assessments;
}
