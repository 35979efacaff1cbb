import { explainsById, explainsByName, followsAnything, isOwnCommand } from '../match/relations';
import type { Tables } from '../match/rule';
import { nameOtherServers, overlap } from '../match/traits';
import { SEVERITY } from '../read/level';
import { workloadOf } from '../read/names';
import type { Assessment } from './assess';
import { type Link, MINUTE } from './evidence';
import { Ending } from './trail';

export interface Linked extends Assessment {
  score: number;
  cause?: Linked;
  link?: Link;
}

/** How many of the best findings are considered as the origin of another. */
const MOST_ORIGINS = 50;
/** An effect may be logged a little before its cause, and no more. */
const EARLY = 10 * MINUTE;
const MOMENT = 10_000;
/** One fault shows in each API group, kind or field that a program touches. */
const PARTS_OF_ONE_FAULT = new Set(['apiVersion', 'group', 'kind', 'resource', 'plural', 'lacking', 'frame']);

const podName = (pod: string): string => pod.slice(pod.indexOf('/') + 1);
const isSamePod = (one: string, other: string): boolean =>
  one === other || (podName(one) === podName(other) && !(one.includes('/') && other.includes('/')));
const sharePod = (one: Linked, other: Linked): boolean =>
  one.pods.slice(0, MOST_ORIGINS).some((pod) => other.pods.some((each) => isSamePod(pod, each)));
const isFromProgram = ({ kind }: Linked): boolean => kind === 'log' || kind === 'text';

function isAncestor(ancestor: Linked, finding: Linked | undefined): boolean {
  return finding !== undefined && (finding === ancestor || isAncestor(ancestor, finding.cause));
}

function inOtherNamespaces({ first: one }: Linked, { first: other }: Linked): boolean {
  return (
    Boolean(one.subject.namespace && other.subject.namespace) &&
    one.subject.namespace !== other.subject.namespace
  );
}

function cameLongBefore(effect: Linked, cause: Linked): boolean {
  if (!effect.period || !cause.period || effect.clockId !== cause.clockId) return false;
  return effect.period[0] < cause.period[0] - EARLY;
}

function areSimultaneous(one: Linked, other: Linked): boolean {
  if (!one.period || !other.period || one.clockId !== other.clockId) return false;
  return Math.abs(one.period[1] - other.period[1]) <= MOMENT;
}

/** Whether the two are about one thing, as far as the text says: `surely`, or at least not about two. */
function proximityOf(effect: Linked, cause: Linked): 'sure' | 'possible' | undefined {
  const [one, other] = [effect.first.subject, cause.first.subject];
  if (effect.pods.length > 0 && cause.pods.length > 0) return sharePod(effect, cause) ? 'sure' : undefined;
  if (one.object !== undefined && one.object === other.object) return 'sure';
  if (
    one.object !== undefined &&
    cause.pods.some((pod) => podName(pod).startsWith(podName(one.object ?? '')))
  )
    return 'sure';
  if (effect.first.path !== cause.first.path)
    return effect.source?.collected && effect.kind === 'event' && cause.kind === 'event'
      ? 'possible'
      : undefined;

  // An event is about its own object, and a node's daemon speaks of many pods.
  const isAboutOthers = (one.object ?? one.pod) !== undefined && (other.object ?? other.pod) !== undefined;
  const isDaemons = one.setting === 'host' && other.setting === 'host';
  if (isAboutOthers || (isDaemons && effect.pods.length + cause.pods.length > 0)) return 'possible';
  if (effect.sourceId === cause.sourceId || (isDaemons && areSimultaneous(effect, cause))) return 'sure';
  // A person who pastes two things together means them to be read together.
  return effect.source?.collected || (isDaemons && effect.clockId === cause.clockId) ? 'possible' : 'sure';
}

/** Whether one of the two rules allows the link. */
function isAllowedByRule(effect: Linked, cause: Linked): boolean {
  const { rule } = effect;
  const proximity = proximityOf(effect, cause);
  if (!proximity || rule.role === 'unexplained' || cameLongBefore(effect, cause)) return false;
  if (explainsById(cause.rule, rule)) return cause.rule.role === 'cause' || rule.role === 'symptom';
  if (
    effect.traits.isAboutConnection &&
    cause.traits.isAboutConnection &&
    nameOtherServers(effect.traits, cause.traits)
  )
    return false;

  if (cause.rule.role === 'cause') {
    if (explainsByName(cause.rule, rule))
      return (
        !cause.isStale || effect.isStale || (proximity === 'sure' && cause.rule.precision === 'specific')
      );
    // A mistyped command breaks nothing in the cluster.
    if (proximity !== 'sure' || !followsAnything(rule) || isOwnCommand(cause.rule)) return false;
    if (cause.isStale && !effect.isStale) return false;
    return (
      rule.role === 'symptom' ||
      (!followsAnything(cause.rule) && (cause.score >= effect.score || cause.course === 'lasting'))
    );
  }
  if (proximity !== 'sure' || rule.role !== 'symptom' || !followsAnything(rule)) return false;
  if (cause.rule.role === 'symptom')
    return (
      sharePod(effect, cause) ||
      (effect.sourceId === cause.sourceId && effect.pods.length === 0 && isFromProgram(effect))
    );
  const isGrave =
    (cause.severity ?? 0) >= SEVERITY.error && (cause.ending > Ending.None || cause.course === 'lasting');
  return isGrave && (sharePod(effect, cause) || effect.sourceId === cause.sourceId) && isFromProgram(cause);
}

/** Whether it says that a program is down, as against one of its requests. */
function isOutage(finding: Linked): boolean {
  return (
    finding.course === 'fatal' ||
    (finding.rule.key.includes('pod') && finding.pods.length > 0) ||
    finding.hitsObject
  );
}

/** The place in the control plane of the program that a finding is about, or -1. */
function tierOf({ first: { captures, subject }, pods: [pod] }: Linked, { controlPlane }: Tables): number {
  const name = captures.container ?? subject.container ?? (pod ? undefined : subject.program);
  const isSystem =
    !subject.namespace ||
    subject.namespace.startsWith('kube-system') ||
    subject.namespace.startsWith('openshift-');
  return isSystem
    ? controlPlane.findIndex(({ program }) =>
        name ? name === program : pod && podName(pod).startsWith(`${program}-`),
      )
    : -1;
}

/** Whether `effect` is about reaching, or running on, the program that `cause` says is down. */
function dependsOn(effect: Linked, cause: Linked, tables: Tables): boolean {
  const { host, port, isAboutConnection } = effect.traits;
  const tier = tierOf(cause, tables);
  if (tier >= 0 && isOutage(cause)) {
    const above = tables.controlPlane.slice(tier);
    if (above[0]?.ports.length && tierOf(effect, tables) > tier && effect.rule.role === 'symptom')
      return true;
    if (isAboutConnection && above.some(({ ports }) => ports.includes(port ?? '')))
      return tierOf(effect, tables) !== tier;
  }
  if (!isAboutConnection || !host || inOtherNamespaces(effect, cause)) return false;

  if (host !== 'localhost') {
    const service = host.split('.')[0];
    return (
      isOutage(cause) &&
      !sharePod(effect, cause) &&
      cause.pods.some((pod) => workloadOf(podName(pod)) === service)
    );
  }
  const [own, other] = [effect.first.subject.container, cause.first.subject.container];
  const isNeighbour = sharePod(effect, cause) && own !== undefined && other !== undefined && own !== other;
  return (
    isNeighbour &&
    cause.traits.host !== 'localhost' &&
    ((cause.severity ?? 0) >= SEVERITY.error || isOutage(cause))
  );
}

/** What makes two findings the same fault, each of which has a name that they would share. */
function faultsOf({ rule, traits, first, sourceId, pods }: Linked): [Link, string][] {
  const { host, port, innermost, isAboutConnection } = traits;
  const isLocal = host === 'localhost' || !host?.includes('.');
  const place =
    host === 'localhost' && pods.length > 0 && first.subject.setting !== 'host'
      ? pods[0]
      : isLocal
        ? first.subject.namespace
        : '';
  const rest = rule.key.filter((name) => !PARTS_OF_ONE_FAULT.has(name));
  const faults: [Link, string][] = [];

  if (host && port && isAboutConnection && !rule.key.includes('pod'))
    faults.push(['server', `${place ?? ''} ${host}:${port}`]);
  if (innermost && (rule.role === 'unexplained' || !rule.key.includes('pod')))
    faults.push(['error', `${sourceId} ${innermost}`]);
  if (rest.length < rule.key.length)
    faults.push(['error', [sourceId, rule.id, ...rest.map((name) => first.captures[name])].join('\n')]);
  if (rule.key.length > 0 && rule.role === 'cause')
    faults.push(
      ...[sourceId, ...pods.slice(0, 2)].map((where): [Link, string] => ['rule', `${rule.id} ${where}`]),
    );
  return faults;
}

/** The best few findings under each key. */
class Shortlists {
  private readonly lists = new Map<string, Linked[]>();

  add(key: string, finding: Linked): void {
    const list = this.lists.get(key) ?? [];
    if (list.length < MOST_ORIGINS) this.lists.set(key, [...list, finding]);
  }

  get(key: string): readonly Linked[] {
    return this.lists.get(key) ?? [];
  }
}

function join(
  effect: Linked,
  link: Link,
  causes: readonly Linked[],
  allows: (cause: Linked) => boolean,
): void {
  const cause = effect.cause ? undefined : causes.find((one) => !isAncestor(effect, one) && allows(one));
  if (cause) Object.assign(effect, { cause, link });
}

/** Ties each finding to the best one that explains it. `findings` are those that have not ceased, the best first. */
export function link(findings: readonly Linked[], tables: Tables): void {
  const origins = findings.filter(({ isTolerated }) => !isTolerated);
  const lists = new Shortlists();
  // Of one rule's many findings only the best can be chosen, and the rest would crowd other rules out.
  const distinct = new Map<string, Linked>();

  for (const origin of origins) {
    const kind = `${origin.rule.id} ${origin.pods.length > 0} ${origin.sourceId} ${origin.rule.role === 'symptom' && origin.pods[0]}`;
    if (!distinct.has(kind) && distinct.size < MOST_ORIGINS) distinct.set(kind, origin);
    origin.pods.forEach((pod) => lists.add(`pod ${podName(pod)}`, origin));
    if (origin.trail) lists.add(`record ${origin.sourceId} ${origin.trail.first.records}`, origin);
    if (!origin.traits.isAbsence) origin.traits.names.forEach((name) => lists.add(`name ${name}`, origin));
  }
  const best = [...distinct.values()];
  const rank = new Map(findings.map((finding, at) => [finding, at]));
  const isBetter = (one: Linked, other: Linked): boolean => (rank.get(one) ?? 0) < (rank.get(other) ?? 0);

  for (const effect of findings.toReversed()) {
    const { traits, trail, rule } = effect;
    const samePod = effect.pods.slice(0, MOST_ORIGINS).flatMap((pod) => lists.get(`pod ${podName(pod)}`));
    const near =
      samePod.length === 0 ? best : [...samePod.sort((a, b) => (isBetter(a, b) ? -1 : 1)), ...best];

    if (traits.isAdvice && trail && rule.precision !== 'specific')
      join(effect, 'advice', lists.get(`record ${effect.sourceId} ${trail.first.records - 1}`), () => true);
    if (rule.role !== 'unexplained')
      join(
        effect,
        'rule',
        near,
        (cause) =>
          (cause.rule.role !== 'symptom' || isBetter(cause, effect) || explainsById(cause.rule, rule)) &&
          isAllowedByRule(effect, cause),
      );
    if (traits.isAboutConnection || rule.role === 'symptom')
      join(
        effect,
        'dependency',
        near,
        (cause) => dependsOn(effect, cause, tables) && !cameLongBefore(effect, cause),
      );
    if (traits.isAbsence)
      join(
        effect,
        'name',
        traits.names.flatMap((name) => lists.get(`name ${name}`)),
        (cause) =>
          cause.rule.role === 'cause' &&
          cause.order < effect.order &&
          cause.sourceId === effect.sourceId &&
          overlap(cause.traits.names, traits.names),
      );
  }

  for (const finding of findings) {
    for (const [link, fault] of faultsOf(finding)) {
      const same = lists.get(`fault ${fault}`);
      join(
        finding,
        link,
        same,
        (cause) => isSameFault(finding, cause) && (link !== 'rule' || namesLess(finding, cause)),
      );
      if (!finding.isTolerated) lists.add(`fault ${fault}`, finding);
    }
  }
}

/** One program's line for an error often lacks a name that another's has. */
function namesLess({ rule, pods, first: { captures } }: Linked, { first, pods: others }: Linked): boolean {
  const isInSamePods =
    !rule.key.includes('pod') || pods.length === 0 || pods.every((pod) => others.includes(pod));
  return (
    isInSamePods &&
    rule.key.every(
      (name) => name === 'pod' || captures[name] === undefined || captures[name] === first.captures[name],
    )
  );
}

function isSameFault(effect: Linked, cause: Linked): boolean {
  // A rule's explanation is worth more than an unknown wording of the same fault.
  if (effect.rule.role === 'cause' && cause.rule.role !== 'cause') return false;
  const isOtherServer = effect.traits.host !== undefined && nameOtherServers(effect.traits, cause.traits);
  const isShared = effect.traits.host?.includes('.') === true;
  return !isOtherServer && (isShared || !inOtherNamespaces(effect, cause));
}
