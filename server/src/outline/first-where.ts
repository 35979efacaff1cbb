/** Binary search: `holds` is false for a prefix of the items and true for the rest. */
export function firstWhere<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;

  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}
