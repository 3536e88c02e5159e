/** `localStorage` outlasts the tab, and `sessionStorage` is the tab's own. */
export type StorageArea = "localStorage" | "sessionStorage";

/** A browser may forbid storage. Then nothing is ever found. */
export function recall(area: StorageArea, name: string): string | undefined {
  try {
    return window[area].getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was stored. If it does not fit, the old value stays. */
export function remember(area: StorageArea, name: string, value: string | undefined): boolean {
  try {
    if (value === undefined) window[area].removeItem(keyOf(name));
    else window[area].setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

export function forgetAll(area: StorageArea, prefix: string): void {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(`slidewise.${prefix}`));
    for (const key of keys) window[area].removeItem(key);
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
}

function keyOf(name: string): string {
  return `slidewise.${name}.v1`;
}
