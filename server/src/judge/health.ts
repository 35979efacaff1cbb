import { workloadOf } from '../read/names';
import type { State, Subject } from '../read/record';

const MOST_OBJECTS = 50_000;

/** What an occurrence is about. */
export type About = Pick<Subject, 'namespace' | 'pod' | 'object' | 'described'>;

const nameOf = ({ pod, object, described }: About): string | undefined => pod ?? object ?? described;
const isWell = ({ condition }: State): boolean => ['ready', 'running', 'completed'].includes(condition);

/** How each object stood at capture, as far as the input says. */
export class Health {
  /** The latest time in any object. The capture came no earlier. */
  capturedAt = 0;
  /** By name, since a text does not always give the namespace. */
  private states = new Map<string, readonly State[]>();
  /** The namespaces whose pods were all listed. */
  private listed = new Set<string>();
  /** A copy shares the two collections until it changes one. */
  private isShared = false;
  private newestWell: Map<string, number> | undefined;

  copy(): Health {
    return Object.assign(new Health(), this, { isShared: true });
  }

  get all(): State[] {
    return [...this.states.values()].flat();
  }

  knows(pod: string): boolean {
    return this.states.has(pod);
  }

  note(state: State, isFromDump = false): void {
    const name = nameOf(state);
    if (!name || this.states.size >= MOST_OBJECTS) return;
    if (this.isShared)
      [this.states, this.listed, this.isShared] = [new Map(this.states), new Set(this.listed), false];

    const others =
      this.states.get(name)?.filter(({ namespace }) => (namespace || '') !== (state.namespace || '')) ?? [];
    this.states.set(name, [...others, state]);
    this.newestWell = undefined;
    if (isFromDump && state.namespace) this.listed.add(state.namespace);
  }

  /** As it was noted. */
  noted(about: About): State | undefined {
    const states = this.states.get(nameOf(about) ?? '') ?? [];
    const exact = states.find(({ namespace }) => (namespace || '') === (about.namespace || ''));
    const fitting = states.filter(({ namespace }) => !namespace || !about.namespace);
    return exact ?? (fitting.length === 1 ? fitting[0] : undefined);
  }

  /** `now` is the end of the input. */
  of(about: About, now: number): State | 'gone' | undefined {
    const state = this.noted(about);
    if (!state) return about.pod && this.listed.has(about.namespace ?? '') ? 'gone' : undefined;
    if (state.condition === 'ready' && (state.unsteadyUntil ?? 0) > now)
      return { ...state, condition: 'failing' };
    return state.hasEnded && !isWell(state) && this.hasSuccessor(state)
      ? { ...state, condition: 'replaced' }
      : state;
  }

  private hasSuccessor(state: State): boolean {
    const workload = ({ namespace, pod = '' }: State): string => `${namespace}/${workloadOf(pod)}`;
    this.newestWell ??= new Map(
      this.all
        .filter(isWell)
        .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
        .map((each) => [workload(each), each.createdAt ?? 0]),
    );
    return (this.newestWell.get(workload(state)) ?? 0) > (state.createdAt ?? Infinity);
  }
}
