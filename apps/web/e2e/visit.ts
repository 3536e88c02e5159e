import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, test as anyTest, expect, inject, onTestFinished } from "vitest";

const site = inject("site");
let browser: Browser | undefined;
afterAll(() => browser?.close());

export const test = anyTest.skipIf(!site);
export const SAMPLE = "#v=1&board=hot-_at";

/** Opens an address, relative to the built page, for one test. Any uncaught error in the page fails that test. */
export async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= await chromium.launch({ executablePath: site?.chromium, args: ["--disable-gpu", "--disable-quic"] });
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(new URL(address, site?.url).href);
  await page.locator(".tile").first().waitFor();
  return page;
}

export async function expectText(page: Page, id: string, pattern: string | RegExp): Promise<void> {
  await expect.poll(() => page.locator(`#${id}`).textContent()).toMatch(pattern);
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

/** The tiles in reading order, as they are placed on the screen once they stop gliding: "hot_at". */
export function tilesOn(page: Page): Promise<string> {
  return page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const tiles = [...document.querySelectorAll(".tile")];
    const frame = document.querySelector("#board").getBoundingClientRect();
    const cells = Array(tiles.length + 1).fill("_");
    for (const tile of tiles) {
      const { x, y, width } = tile.getBoundingClientRect();
      const [row, column] = [y - frame.y, x - frame.x].map((offset) => Math.round(offset / width));
      cells[row * Math.round(frame.width / width) + column] = tile.textContent;
    }
    return cells.join("");
  });
}
