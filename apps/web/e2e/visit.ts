import { type Browser, type BrowserContextOptions, chromium, firefox, type Locator, type Page } from "playwright-core";
import { afterAll, test as anyTest, expect, inject, onTestFinished } from "vitest";
import { findBrowser } from "./browsers.ts";

export const device = inject("device");
export const isPhone = device === "phone";
const executablePath = findBrowser(device === "firefox" ? "firefox" : "chromium");
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser: Browser | undefined;
afterAll(() => browser?.close());

export const test = anyTest.skipIf(!executablePath);
export const SAMPLE = "#v=2&board=hot-_at&size=2x3";
export const SAMPLE_GAME = "#v=2&board=hot-_at&mode=play&size=2x3";
/** Too large to prove, so a search on it takes all of its time. */
export const LARGE = "#v=2&board=zyxwvut-srqponm-lkjihgf-edcbaab-cdefghi-jklmnop-qrstuv_&size=7x7";

interface VisitOptions extends BrowserContextOptions {
  /** Runs in the page before its own scripts, at each load. */
  readonly before?: () => void;
}

/** Opens an address, relative to the built page, for one test. Any uncaught error in the page fails that test. */
export async function visit(address: string, { before, ...options }: VisitOptions = {}): Promise<Page> {
  browser ??= await (device === "firefox"
    ? // This channel drives a Firefox as it is installed, and not Playwright's own build.
      firefox.launch({ executablePath, channel: "moz-firefox" })
    : chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }));
  const context = await browser.newContext({ ...(isPhone && PHONE), ...options });
  const page = await context.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (before) await page.addInitScript(before);
  await page.goto(new URL(address, inject("site")).href);
  await drawn(page);
  return page;
}

export async function drawn(page: Page): Promise<void> {
  await expect.poll(() => page.locator(".tile").count()).toBeGreaterThan(0);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await drawn(page);
}

/** Back or Forward, within the page. */
export async function travel(page: Page, entries: number): Promise<void> {
  await page.evaluate(
    (delta) =>
      new Promise((arrived) => {
        addEventListener("popstate", () => arrived(undefined), { once: true });
        history.go(delta);
      }),
    entries,
  );
}

export function textOf(page: Page, id: string): Promise<string | null> {
  return page.locator(`#${id}`).textContent();
}

export async function expectText(page: Page, id: string, pattern: string | RegExp): Promise<void> {
  await expect.poll(() => textOf(page, id)).toMatch(pattern);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** A tap on a phone, and else a click. */
export function touch(target: Locator, options: { force?: boolean } = {}): Promise<void> {
  return isPhone ? target.tap(options) : target.click(options);
}

/** Two taps that are nearer than this in both time and place are a double tap, which the page takes for one press. */
const DOUBLE_TAP = { ms: 700, pixels: 40 };
let lastPress = { at: 0, x: 0, y: 0 };

/** One press, however soon after the last a fast machine gets to it. */
export async function press(page: Page, name: string): Promise<void> {
  const target = button(page, name);
  if (!isPhone) return target.click();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const isNear = Math.hypot(middle.x - lastPress.x, middle.y - lastPress.y) < DOUBLE_TAP.pixels;
  if (isNear) await page.waitForTimeout(Math.max(0, lastPress.at + DOUBLE_TAP.ms - Date.now()));
  await target.tap();
  lastPress = { ...middle, at: Date.now() };
}

export async function pushCells(page: Page, ...cells: number[]): Promise<void> {
  for (const cell of cells) await touch(page.locator(`#board [data-cell="${cell}"]`));
}

/** Presses where the target is now, with no scroll to reach it and no wait between presses. */
export async function pressInPlace(page: Page, target: Locator, clickCount = 1): Promise<void> {
  const { x, y, width, height } = await target.boundingBox();
  const middle = [x + width / 2, y + height / 2] as const;
  if (!isPhone) return page.mouse.click(...middle, { clickCount });
  for (let taps = 0; taps < clickCount; taps++) await page.touchscreen.tap(...middle);
}

/** In Firefox, `fill` may add to what a number field holds. */
export async function enter(field: Locator, text: string): Promise<void> {
  await field.evaluate((element) => Object.assign(element, { value: "" }));
  await field.fill(text);
}

export async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** Through the real clipboard, by way of a field that is there for a moment. */
async function withField<Result>(page: Page, use: (field: Locator) => Promise<Result>): Promise<Result> {
  await page.evaluate(() => document.body.prepend(Object.assign(document.createElement("textarea"), { id: "clip" })));
  const field = page.locator("#clip");
  // The page takes any paste outside its own fields.
  await field.evaluate((element) => element.addEventListener("paste", (event) => event.stopPropagation()));
  const result = await use(field);
  await field.evaluate((element) => element.remove());
  return result;
}

export async function paste(page: Page, text: string): Promise<void> {
  await withField(page, async (field) => {
    await field.fill(text);
    await keys(page, "ControlOrMeta+a", "ControlOrMeta+c");
  });
  await keys(page, "ControlOrMeta+v");
}

export function copied(page: Page): Promise<string> {
  return withField(page, async (field) => {
    await field.press("ControlOrMeta+v");
    return field.inputValue();
  });
}

/** The tiles in reading order, as they are placed on the screen once they stop gliding: "hot_at". */
export function tilesOn(page: Page, separator = ""): Promise<string> {
  return page.evaluate(async (between) => {
    const board = document.querySelector("#board");
    await Promise.allSettled(board.getAnimations({ subtree: true }).map((animation) => animation.finished));
    const tiles = [...board.querySelectorAll(".tile")];
    const frame = board.getBoundingClientRect();
    const cells = Array(tiles.length + 1).fill("_");
    for (const tile of tiles) {
      const { x, y, width } = tile.getBoundingClientRect();
      const [row, column] = [y - frame.y, x - frame.x].map((offset) => Math.round((offset - board.clientLeft) / width));
      cells[row * Math.round(board.clientWidth / width) + column] = tile.textContent;
    }
    return cells.join(between);
  }, separator);
}

/** For `before`: workers get no order until the page calls `release()`, and `orders` counts what they were sent. */
export function holdWorkers(): void {
  const { postMessage } = Worker.prototype;
  const held = new Promise((release) => Object.assign(window, { release, orders: 0 }));
  Worker.prototype.postMessage = function (order) {
    window.orders++;
    void held.then(() => postMessage.call(this, order));
  };
}

/** Fills in Options, by the labels of its fields. */
export async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  await press(page, "Options…");
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(choices)) {
    const list = dialog.getByRole("combobox", { name: label });
    await ((await list.count()) ? list.selectOption(value) : enter(dialog.getByLabel(label), value));
  }
}

/** A file that is dropped, by its name, type and bytes. */
export type Dropped = readonly [name: string, type: string, bytes: Uint8Array];

export function drop(page: Page, ...files: Dropped[]): Promise<void> {
  return page.evaluate(
    (all) => {
      const dataTransfer = new DataTransfer();
      for (const { name, type, bytes } of all)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map(([name, type, bytes]) => ({ name, type, bytes: [...bytes] })),
  );
}

/** Runs in the page, and leaves its storage almost no room. */
export function fillStorage(): void {
  for (let size = 2 ** 22, count = 0; size > 200; count++) {
    try {
      localStorage.setItem(`filler ${count} ${size}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}
