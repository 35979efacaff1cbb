import { SEVERITY } from '../read/level';
import { Ending } from './course';
import type { Finding, Role } from './finding';
import { explainsByName, followsAnything, isOwnCommand } from '../match/relations';
import type { Entry, Tally } from './tally';
import { errandOf } from './tally';

/** Every weight of the ranking. A finding's score is the sum of those that apply to it. */
const WEIGHT = {
  precision: { specific: 40, general: 32, fallback: 24 },
  unexplained: 14,
  ending: [0, 3, 18, 22],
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

/** How many of the best causes are considered as the origin of a symptom in no particular pod. */
const MOST_ORIGINS = 50;

interface Ranked extends Entry {
  readonly id: string;
  readonly order: number;
  readonly podNames: readonly string[];
  passed: boolean;
  ending: number;
  score: number;
  cause?: Ranked;
}

function scoreOf({ rule, ending, severity, kind }: Ranked): number {
  return (
    (rule.role === 'unexplained' ? WEIGHT.unexplained : WEIGHT.precision[rule.precision]) +
    (WEIGHT.ending[ending] ?? 0) +
    (severity === undefined ? WEIGHT.noLevel : (WEIGHT.severity[severity] ?? 0)) +
    (kind === 'log' ? WEIGHT.logRecord : 0) +
    (isOwnCommand(rule) ? WEIGHT.ownCommand : 0)
  );
}

/** The user typed the command again in another way, and this mistake did not come back. */
function isCorrected({ rule, last }: Entry, lastCommands: ReadonlyMap<string, string>): boolean {
  const latest = isOwnCommand(rule) ? lastCommands.get(errandOf(last.subject) ?? '') : undefined;
  return latest !== undefined && latest !== last.subject.command;
}

function weigh({ entries, courses, readyPods, lastCommands }: Tally): Ranked[] {
  const outcomes = new Map<string, { passed: boolean; ending: number }>();
  for (const course of courses.values()) {
    for (const { id, passed, ending } of course.outcomes()) {
      const other = outcomes.get(id) ?? { passed, ending };
      outcomes.set(id, { passed: passed && other.passed, ending: Math.max(ending, other.ending) });
    }
  }
  const someFail =
    readyPods.size > 0 &&
    [...entries.values()].some(
      ({ rule, pods }) => rule.role !== 'noise' && pods.some((pod) => !readyPods.has(pod)),
    );
  return [...entries].map(([id, entry], order) => {
    const podNames = entry.pods.map((pod) => pod.slice(pod.indexOf('/') + 1));
    const { passed, ending } = outcomes.get(id) ?? { passed: false, ending: Ending.None };
    const { rule, count, first, last, severity, kind, pods } = entry;
    const ranked = {
      id,
      order,
      rule,
      count,
      first,
      last,
      severity,
      kind,
      pods,
      podNames,
      passed,
      ending,
      score: 0,
      cause: undefined,
    };
    const objects = pods.length > 0 ? pods : [last.subject.described ?? ''];
    const isReady = objects.every((name) => readyPods.has(name));
    // A pod could not be ready if an event still kept it from starting. What kills a running pod may come back.
    const isHistory = isReady && kind === 'event' && rule.recovery !== 'never';
    ranked.passed ||= isHistory || isCorrected(entry, lastCommands);
    ranked.score = scoreOf(ranked) + (isReady && someFail ? WEIGHT.readyPod : 0);
    return ranked;
  });
}

const byScore = (a: Ranked, b: Ranked): number => b.score - a.score || a.order - b.order;

function isAncestor(ancestor: Ranked, finding: Ranked | undefined): boolean {
  return finding !== undefined && (finding === ancestor || isAncestor(ancestor, finding.cause));
}

function mayFollow(effect: Ranked, cause: Ranked): boolean {
  if (isAncestor(effect, cause)) return false;
  if (explainsByName(cause.rule, effect.rule)) return true;
  // A mistyped command breaks nothing in the cluster.
  if (!followsAnything(effect.rule) || isOwnCommand(cause.rule)) return false;
  return effect.rule.role === 'symptom' || (!followsAnything(cause.rule) && cause.score >= effect.score);
}

/** Links each finding to the best cause that explains it, in the same pod or where the text names no pod. */
function link(findings: readonly Ranked[]): void {
  const causes = findings.filter(({ rule, passed }) => rule.role === 'cause' && !passed).sort(byScore);
  const byPod = new Map<string, Ranked[]>();
  for (const cause of causes) {
    for (const pod of cause.podNames)
      byPod.set(pod, [...(byPod.get(pod) ?? []), cause].slice(0, MOST_ORIGINS));
  }
  // Of one rule's many findings only the best can be chosen, and the rest would crowd other rules out.
  const distinct = new Map<string, Ranked>();
  for (const cause of causes) {
    const kind = `${cause.rule.id} ${cause.pods.length > 0} ${cause.first.path}`;
    if (!distinct.has(kind) && distinct.size < MOST_ORIGINS) distinct.set(kind, cause);
  }
  const best = [...distinct.values()];

  for (const effect of findings.toSorted(byScore).reverse()) {
    if (effect.passed || effect.rule.role === 'noise' || effect.rule.role === 'unexplained') continue;
    const samePod = effect.podNames.flatMap((pod) => byPod.get(pod) ?? []).sort(byScore);
    const unplaced = best.filter(
      (cause) =>
        cause.first.path === effect.first.path && (cause.pods.length === 0 || effect.pods.length === 0),
    );
    effect.cause = [...samePod, ...unplaced].find((cause) => mayFollow(effect, cause));
  }
}

function rootOf(finding: Ranked): Ranked {
  return finding.cause ? rootOf(finding.cause) : finding;
}

function roleOf({ rule, passed, cause }: Ranked): Role {
  if (rule.role === 'unexplained') return rule.role;
  if (passed) return 'noise';
  return cause ? 'symptom' : rule.role;
}

/** Causes and live unknown errors compete on score; all else comes after them. */
function tierOf(finding: Ranked): number {
  const role = roleOf(finding);
  if (role === 'noise') return finding.rule.role === 'noise' ? 6 : 5;
  if (role === 'symptom') return finding.cause ? 3 : 1;
  if (role === 'cause') return 0;
  if (finding.passed) return 4;
  return (finding.severity ?? 0) >= SEVERITY.error ? 0 : 2;
}

/** Settles each finding's role and puts the likeliest root cause first. */
export function rank(tally: Tally): Finding[] {
  const findings = weigh(tally);
  link(findings);

  const scores = new Map<Ranked, number>();
  for (const effect of findings) {
    if (!effect.cause || !explainsByName(effect.cause.rule, effect.rule)) continue;
    // A cause answers for what it led to: if that ended the process, so did the cause.
    const root = rootOf(effect);
    const ending = Math.max(0, (WEIGHT.ending[effect.ending] ?? 0) - (WEIGHT.ending[root.ending] ?? 0));
    scores.set(root, Math.max(scores.get(root) ?? 0, root.score + ending + WEIGHT.explainsSomething));
  }
  for (const [root, score] of scores) root.score = score;

  return findings
    .map((finding) => ({ finding, tier: tierOf(finding) }))
    .sort((a, b) => a.tier - b.tier || byScore(a.finding, b.finding))
    .map(({ finding }) => ({
      id: finding.id,
      rule: finding.rule,
      role: roleOf(finding),
      passed: finding.passed,
      fatal: finding.ending === Ending.Itself,
      cause: finding.cause && rootOf(finding).id,
      count: finding.count,
      first: finding.first,
      last: finding.last,
      pods: finding.pods,
    }));
}
