import { explainsByName, isOwnCommand } from '../match/relations';
import { SEVERITY } from '../read/level';
import { assess } from './assess';
import type { Evidence } from './evidence';
import type { Finding, Role } from './finding';
import { link, type Linked } from './links';
import { mergeReplicas } from './replicas';
import type { Tally } from './tally';
import { Ending } from './trail';

/** How bad a finding is known to be. An incident is as bad as the worst of its findings. */
const Harm = { None: 0, Warning: 1, Symptom: 2, Error: 3, Outage: 4 } as const;

/** How much a finding's own line tells, which decides between those of equal harm and course. */
const WEIGHT = {
  precision: { specific: 40, general: 32, fallback: 24 },
  unexplained: 14,
  ending: [0, 3, 18, 22],
  lasting: 8,
  severity: [-6, -4, 2, 6, 6],
  noLevel: 1,
  /** A program's own record says more than a bare line, which may be a shell's or a person's. */
  logRecord: 1,
  /** A command that was typed wrongly is seldom why its user came. */
  ownCommand: -10,
  /** Its pods are all ready, so whatever is broken lies elsewhere. */
  readyPod: -20,
  explainsSomething: 3,
};

interface Ranked extends Linked {
  cause?: Ranked;
  harm: number;
  isStale: boolean;
  isTolerated: boolean;
  evidence: readonly Evidence[];
  /** How many findings follow from it. */
  followers: number;
}

function harmOf(
  { rule, severity, ending, course, hitsObject, isTolerated, isInReadyPod, isWait }: Linked,
  someFail: boolean,
): number {
  if (isTolerated) return Harm.None;
  if (hitsObject) return Harm.Outage;
  if (rule.role === 'symptom' || isWait) return Harm.Symptom;
  if (rule.role === 'unexplained' && (severity ?? 0) < SEVERITY.error) return Harm.Warning;
  const isBlamed = course === 'fatal' || ending === Ending.Near;
  return isBlamed && !(isInReadyPod && someFail) ? Harm.Outage : Harm.Error;
}

function scoreOf({ rule, ending, course, severity, kind, isInReadyPod }: Linked, someFail: boolean): number {
  return (
    (rule.role === 'unexplained' ? WEIGHT.unexplained : WEIGHT.precision[rule.precision]) +
    (WEIGHT.ending[ending] ?? 0) +
    (course === 'lasting' ? WEIGHT.lasting : 0) +
    (severity === undefined ? WEIGHT.noLevel : (WEIGHT.severity[severity] ?? 0)) +
    (kind === 'log' ? WEIGHT.logRecord : 0) +
    (isOwnCommand(rule) ? WEIGHT.ownCommand : 0) +
    (isInReadyPod && someFail ? WEIGHT.readyPod : 0)
  );
}

function byOnset(a: Ranked, b: Ranked): number {
  const isComparable = a.period && b.period && a.clockId === b.clockId;
  return (isComparable ? (a.period?.[0] ?? 0) - (b.period?.[0] ?? 0) : 0) || a.order - b.order;
}

/** By harm, then course, precision, reach and onset. */
function byRank(a: Ranked, b: Ranked): number {
  const isCause = ({ rule }: Ranked): number => Number(rule.role !== 'symptom');
  return (
    b.harm - a.harm ||
    Number(a.isStale) - Number(b.isStale) ||
    isCause(b) - isCause(a) ||
    (a.hitsObject && b.hitsObject && a.rule.precision === b.rule.precision && a.rule.role === b.rule.role
      ? b.pods.length - a.pods.length
      : 0) ||
    b.score - a.score ||
    b.pods.length - a.pods.length ||
    byOnset(a, b)
  );
}

function rootOf(finding: Ranked): Ranked {
  return finding.cause ? rootOf(finding.cause) : finding;
}

/** A root answers for what it led to: if that ended the process or took a pod down, so did the root. */
function creditRoots(findings: readonly Ranked[]): void {
  const scores = new Map<Ranked, number>();

  for (const effect of findings.filter(({ cause }) => cause)) {
    const root = rootOf(effect);
    root.followers++;
    root.harm = Math.max(
      root.harm,
      effect.course === 'fatal' && root.harm >= Harm.Error ? Harm.Outage : effect.harm,
    );
    if (!effect.cause || (effect.link === 'rule' && !explainsByName(effect.cause.rule, effect.rule)))
      continue;
    root.isStale &&= effect.isStale;
    const ending = Math.max(0, (WEIGHT.ending[effect.ending] ?? 0) - (WEIGHT.ending[root.ending] ?? 0));
    scores.set(root, Math.max(scores.get(root) ?? 0, root.score + ending + WEIGHT.explainsSomething));
  }
  for (const [root, score] of scores) root.score = score;
}

const isAmongMany = ({ source }: Ranked): boolean =>
  source?.journal !== undefined || source?.collected === true;

/** Any error that is current in a program that went down may be why. So may any that a person pasted with it. */
function shareOutages(findings: readonly Ranked[]): void {
  const outages = new Set(
    findings.filter(({ harm }) => harm === Harm.Outage).map(({ sourceId }) => sourceId),
  );

  for (const finding of outages.size > 0 ? findings : []) {
    const { harm, isStale, isInReadyPod, sourceId, source } = finding;
    const isBeside = isAmongMany(finding)
      ? outages.has(sourceId) && source?.journal === undefined
      : !isInReadyPod;
    if (harm === Harm.Error && !isStale && isBeside) finding.harm = Harm.Outage;
  }
}

/**
 * A loose error is no second cause if it stopped while its program failed on of something else, or if it came once
 * in one of many programs, of which another is down.
 */
function excuseBystanders(findings: readonly Ranked[]): void {
  const current = findings.filter(({ harm, isStale }) => harm >= Harm.Error && !isStale);
  const failing = new Set(current.map(({ sourceId }) => sourceId));
  const outages = new Set(current.filter(({ harm }) => harm === Harm.Outage).map(({ sourceId }) => sourceId));

  for (const finding of findings) {
    const { rule, sourceId, course, cause, followers, harm, isStale } = finding;
    const isLoose = rule.precision !== 'specific' && course === 'unknown' && harm === Harm.Error;
    if (!isLoose || cause || followers > 0) continue;

    const isOutlived = isStale && rule.recovery !== 'never' && failing.has(sourceId);
    if (!isOutlived && !(isAmongMany(finding) && outages.size > 0 && !outages.has(sourceId))) continue;
    const evidence = [...finding.evidence, { kind: isOutlived ? 'outlived' : 'bystander' }];
    Object.assign(finding, { isTolerated: true, harm: Harm.None, evidence });
  }
}

function roleOf({ rule, course, cause, isTolerated, isWait }: Ranked): Role {
  if (rule.role === 'unexplained') return rule.role;
  if (course === 'ceased' || (rule.role === 'noise' && !isWait)) return 'noise';
  return cause || isTolerated || isWait ? 'symptom' : rule.role;
}

function evidenceOf({ evidence, followers, link, course, rule, isWait }: Ranked): readonly Evidence[] {
  if (link) return [{ kind: 'linked', by: link }, ...evidence];
  if (course === 'ceased' || (rule.role === 'noise' && !isWait)) return evidence;
  const isOpen =
    course === 'unknown' && evidence.every(({ kind }) => kind === 'repeats' || kind === 'in-event');
  return [
    ...evidence,
    ...(isOpen ? [{ kind: 'not-shown-over' } as const] : []),
    ...(followers > 0 ? [{ kind: 'explains', count: followers } as const] : []),
  ];
}

function findingOf(ranked: Ranked): Finding {
  const { id, rule, course, count, first, last, pods, cause, harm } = ranked;
  const role = roleOf(ranked);
  const isHarmful = harm > Harm.Warning || (harm === Harm.Warning && course === 'lasting');

  return {
    id,
    replicas: NO_REPLICAS,
    rule,
    role,
    course,
    failing: role !== 'noise' && course !== 'ceased' && isHarmful,
    evidence: evidenceOf(ranked),
    cause: cause && rootOf(ranked).id,
    count,
    first,
    last,
    pods,
  };
}

const NO_REPLICAS: readonly string[] = [];

/** Settles each finding's role, and puts the root of the worst incident first, then followers, history and noise. */
export function rank(tally: Tally): Finding[] {
  const assessments = assess(tally);
  const someFail = assessments.some(
    ({ rule, pods, isInReadyPod, course }) =>
      rule.role !== 'noise' && pods.length > 0 && !isInReadyPod && course !== 'ceased',
  );
  const all = assessments.map((assessment) => {
    const ranked: Ranked = Object.assign(assessment, {
      score: 0,
      harm: 0,
      followers: 0,
      cause: undefined,
      link: undefined,
    });
    ranked.score = scoreOf(ranked, someFail);
    ranked.harm = harmOf(ranked, someFail);
    return ranked;
  });
  const isNoise = ({ rule, isWait }: Ranked): boolean => rule.role === 'noise' && !isWait;
  const open = all.filter((one) => one.course !== 'ceased' && !isNoise(one));
  const history = all.filter((one) => one.course === 'ceased' && !isNoise(one));
  const byScore = (a: Ranked, b: Ranked): number => b.score - a.score || a.order - b.order;

  shareOutages(open);
  link(open.sort(byRank), tally.tables);
  creditRoots(open);
  excuseBystanders(open);
  open.sort(byRank);

  const ranked = [
    ...open.filter(({ cause }) => !cause),
    ...open.filter(({ cause }) => cause),
    ...history.sort(byScore),
    ...all.filter(isNoise).sort(byScore),
  ];
  return mergeReplicas(ranked.map(findingOf));
}
