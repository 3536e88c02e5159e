import { onClick } from "./dom.ts";

const STORAGE_KEY = "slidewise.theme.v1";

/** Follows the system's light or dark until the button chooses one, and remembers that choice. */
export function setUpTheme(): void {
  const { dataset } = document.documentElement;
  withStorage((storage) => {
    const stored = storage.getItem(STORAGE_KEY);
    if (stored) dataset.theme = stored;
  });
  onClick("theme", () => {
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = dark ? "light" : "dark";
    dataset.theme = theme;
    withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
  });
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // A browser may forbid storage. The choice then lasts until the page closes.
  }
}
