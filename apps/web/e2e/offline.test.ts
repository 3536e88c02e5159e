import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { device, enter, expectText, press, pushCells, reload, SAMPLE_GAME, test, visit } from "./visit.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The page on a host of its own, which can be taken down or given a new release. */
async function visitHost() {
  const host = { release: 1 };
  const server = createServer(({ url }, response) => {
    const file = new URL(url, "http://localhost").pathname.replace("/puzzle/", "") || "index.html";
    try {
      const text = readFileSync(join(inject("built"), file), "utf8")
        .replace("<title>Slidewise", `<title>Release ${host.release}`)
        .replace(/(?<="index.html",\s*"?revision"?: ?")/, host.release);
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/json", "cache-control": "no-store" })
        .end(text);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.stop = () => server.close().closeAllConnections();
  onTestFinished(host.stop);
  const page = await visit(`http://127.0.0.1:${server.address().port}/puzzle/${SAMPLE_GAME}`);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  return { host, page };
}

test("once loaded, the page deals, reloads and solves with no network", async () => {
  const { host, page } = await visitHost();
  host.stop();
  await press(page, "New game");
  await expectText(page, "board-name", "medium");
  await reload(page);
  await press(page, "Replay");
  await enter(page.getByLabel("Seconds"), "30");
  await press(page, "Solve");
  await expectText(page, "solve-status", "proved shortest");
  await expectText(page, "message", /^$/);
});

test("a new version is offered in mid-game, and comes by itself at the next visit", async () => {
  const { host, page } = await visitHost();
  const title = () => page.title().catch(() => "");
  await pushCells(page, 4);
  host.release = 2;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Reload");
  await expect.poll(title).toBe("Release 2");
  await expectText(page, "moves", /^1$/);
  host.release = 3;
  await page.evaluate(() => location.reload());
  await expect.poll(title).toBe("Release 3");
});

test.skipIf(device === "firefox")("Chromium finds the page fit to install", async () => {
  const { page } = await visitHost();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Each test has a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
