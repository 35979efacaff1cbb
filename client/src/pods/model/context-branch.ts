import {
  ListNamespaces,
  type ContextSummary,
  type ClusterFailure,
  type NamespaceList,
} from '../../../../server/src/protocol/pods';
import { PodBranch } from './pod-branch';
import type { PodTree } from './pod-tree';
import { failureNotes, type Note, type Row } from './rows';

/** A context and its namespaces. Its cluster is not called before it is opened. */
export class ContextBranch {
  readonly kind = 'context';
  readonly parent = undefined;
  /** By namespace; undefined is all of them. */
  branches = new Map<string | undefined, PodBranch>();
  /** Undefined until VS Code first asks for its rows. */
  expanded: boolean | undefined;
  /** Why there are no namespaces. Only the user or a changed kubeconfig asks again. */
  failure: ClusterFailure | undefined;
  list: NamespaceList | undefined;
  loading = false;

  private stale = true;
  private requests = 0;
  /** Namespaces that the list lacks, and that a revealed pod is in. */
  private readonly visited = new Set<string>();

  constructor(
    private readonly tree: PodTree,
    public summary: ContextSummary,
  ) {}

  get context(): string {
    return this.summary.name;
  }

  get shown(): boolean {
    return this.tree.visible && this.expanded === true;
  }

  /** The namespaces that the user added by name. */
  get added(): readonly string[] {
    return this.tree.store.get<string[]>(this.storeKey) ?? [];
  }

  rows(): Row[] {
    return [...this.branches.values(), ...this.notes().map((note) => ({ ...note, parent: this }))];
  }

  takeChanges(): Row[] {
    return [this];
  }

  sync(): void {
    if (this.shown && this.stale) {
      void this.load();
    }

    this.branches.forEach((branch) => branch.sync());
  }

  /** Lists the namespaces again when they are next shown. */
  outdate(): void {
    this.stale = true;
    this.sync();
  }

  reload(): void {
    this.outdate();
    this.branches.forEach((branch) => branch.reload());
  }

  async add(namespace: string): Promise<void> {
    await this.tree.store.update(this.storeKey, [...new Set([...this.added, namespace])]);
    this.arrange();
  }

  async remove(namespace: string): Promise<void> {
    const rest = this.added.filter((name) => name !== namespace);

    await this.tree.store.update(this.storeKey, rest);
    this.visited.delete(namespace);
    this.arrange();
  }

  visit(namespace: string): PodBranch | undefined {
    if (!this.branches.has(namespace)) {
      this.visited.add(namespace);
      this.arrange();
    }

    return this.branches.get(namespace);
  }

  private get storeKey(): string {
    return `namespaces/${this.context}`;
  }

  private notes(): Note[] {
    if (this.failure) {
      return [...failureNotes(this.failure), { kind: 'retry' }];
    }

    if (!this.list) {
      return [{ kind: 'loading' }];
    }

    return this.list.refusal ? [{ kind: 'refused', text: this.list.refusal }] : [];
  }

  private async load(): Promise<void> {
    const { tree, context } = this;
    const request = ++this.requests;

    this.stale = false;
    this.loading = true;

    if (this.failure) {
      this.failure = undefined;
      tree.touch(this);
    }

    const answer = await tree.answer(tree.server.sendRequest(ListNamespaces, { context }));

    if (request === this.requests) {
      this.loading = false;
      [this.list, this.failure] = 'failure' in answer ? [undefined, answer.failure] : [answer, undefined];
      this.arrange();
    }
  }

  private arrange(): void {
    const before = this.branches;

    this.branches = new Map(
      this.names().map((name) => [name, before.get(name) ?? new PodBranch(this.tree, this, name)]),
    );

    for (const [name, branch] of before) {
      if (!this.branches.has(name)) {
        this.tree.setExpanded(branch, false);
      }
    }

    this.tree.touch(this);
  }

  /** All namespaces, for a user who may list them; then the context's own; then the rest. */
  private names(): (string | undefined)[] {
    if (!this.list) {
      return [];
    }

    const names = [...new Set([...this.list.names, ...this.added, ...this.visited])].sort();
    const isOwn = (name: string): number => Number(name === this.summary.namespace);

    return [...(this.list.refusal ? [] : [undefined]), ...names.sort((a, b) => isOwn(b) - isOwn(a))];
  }
}
