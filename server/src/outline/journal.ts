/** What a growing list gained since it was last reported. */
export interface Growth<Item> {
  readonly settled: readonly Item[];
  /** These hold only if the text ends here, and the next growth replaces them. */
  readonly open: readonly Item[];
}

/** A list that keeps its newest items, since the end of a log is what a live document shows. */
export class Journal<Item> {
  private settled: Item[] = [];
  private open: readonly Item[] = [];

  constructor(private readonly limit: number) {}

  get items(): Item[] {
    return [...this.settled, ...this.open].slice(-this.limit);
  }

  add(item: Item): void {
    // Dropping the old half at once keeps the cost of an addition constant.
    if (this.settled.push(item) >= 2 * this.limit) this.settled = this.settled.slice(this.limit);
  }

  grow({ settled, open }: Growth<Item>): void {
    settled.forEach((item) => this.add(item));
    this.open = open;
  }

  /** Gives the items and forgets them. */
  drain(): Item[] {
    const { items } = this;
    this.settled = [];
    return items;
  }
}
