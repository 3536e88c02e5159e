export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const most = (values: readonly number[]): number => values.reduce((top, value) => Math.max(top, value), 0);

export const mean = (values: readonly number[]): number | null =>
  values.length > 0 ? sum(values) / values.length : null;

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** Puts `2x9` before `2x10`, and `seed 9` before `seed 10`. */
export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** The groups come in the natural order of their keys. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([a], [b]) => naturalOrder(a, b));
}
