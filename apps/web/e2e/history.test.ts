import { createRandom, isSolved, legalMoves, parseBoard, slide } from "@slidewise/core";
import { expect } from "vitest";
import version1 from "../fixtures/version-1-links.json";
import version2 from "../fixtures/version-2-links.json";
import {
  copied,
  device,
  drawn,
  enter,
  expectText,
  keys,
  paste,
  press,
  pushCells,
  reload,
  SAMPLE,
  SAMPLE_GAME,
  test,
  textOf,
  tilesOn,
  travel,
  visit,
} from "./visit.ts";

const FIVE_MOVES = [4, 1, 2, 5, 3];

function forbidStorage() {
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  }
}

test("a game outlasts Back and Play, and Replay, a reload and Play", async () => {
  const page = await visit(SAMPLE);
  await press(page, "Play");
  await pushCells(page, ...FIVE_MOVES);
  const tiles = await tilesOn(page);
  await travel(page, -1);
  await press(page, "Play");
  await expectText(page, "moves", /^5$/);
  await press(page, "Replay");
  await reload(page);
  await press(page, "Play");
  await expectText(page, "moves", /^5$/);
  expect(await tilesOn(page)).toBe(tiles);
});

test("a reload in the same instant as the last of many moves loses none", async () => {
  const page = await visit(SAMPLE_GAME);
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (let made = 0; made < 301; made++) {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: made % 2 ? "ArrowRight" : "ArrowLeft", bubbles: true }),
      );
    }
    location.reload();
  });
  await loaded;
  await expectText(page, "moves", /^301$/);
  await expect.poll(() => page.url()).toContain(".301.");
});

test("a game that was left unfinished is there in a new tab, and a link's game does not replace it", async () => {
  const page = await visit(SAMPLE_GAME);
  await pushCells(page, 4, 1);
  const [site] = page.url().split("#");
  const other = await page.context().newPage();
  await other.goto(site);
  await expectText(other, "moves", /^2$/);
  await other.close();
  await page.goto(`${site}#v=2&board=hot-_at&mode=play&game=L2&size=2x3`);
  await expectText(page, "moves", /^1$/);
  await travel(page, -1);
  await expectText(page, "moves", /^2$/);
});

test("Undo takes back Restart, and Back takes back New game", async () => {
  const page = await visit(SAMPLE_GAME);
  await pushCells(page, ...FIVE_MOVES);
  const tiles = await tilesOn(page);
  await press(page, "Restart");
  await pushCells(page, 0);
  await reload(page);
  await press(page, "Undo");
  await press(page, "Undo");
  expect([await tilesOn(page), await textOf(page, "moves")]).toEqual([tiles, "5"]);
  await press(page, "New game");
  await expectText(page, "moves", /^0$/);
  await travel(page, -1);
  expect([await tilesOn(page), await textOf(page, "moves")]).toEqual([tiles, "5"]);
});

test("a copied link holds the rules, the game and the answer, for another browser", async () => {
  const page = await visit("#v=2&board=hot-_at&goal=tt_-oha&metric=tiles&size=2x3");
  await enter(page.getByLabel("Seconds"), "30");
  await press(page, "Solve");
  await expectText(page, "solve-status", "Found 9 moves");
  await press(page, "Play");
  await pushCells(page, 5);
  await press(page, "Copy link");
  await expectText(page, "copy-link", "Copied");
  const again = await visit(await copied(page));
  await expectText(again, "board-name", "2 × 3 · single tiles · own goal");
  expect([await tilesOn(again), await textOf(again, "moves")]).toEqual(["hotat_", "2"]);
  await press(again, "Replay");
  await expectText(again, "moves", "0 / 9");
});

test("released links open whole, and again after they are rewritten", async () => {
  const page = await visit(SAMPLE);
  const [site] = page.url().split("#");
  for (const { what, link, ...expected } of [...version1, ...version2]) {
    await page.goto(`${site}${link}`);
    for (const stage of ["as written", "rewritten"]) {
      await expect.poll(() => page.url()).toContain("#v=2");
      const shown = await page.evaluate(() => ({
        mode: document.body.dataset.mode,
        step: Number(document.querySelector("#progress").value),
        length: Number(document.querySelector("#progress").max),
        invalid: /^Invalid answer|cut short/.test(document.querySelector("#fault").textContent),
      }));
      expect({ ...shown, tiles: await tilesOn(page, " ") }, `${what}, ${stage}`).toEqual(expected);
      // With no entry's state, the address alone must do.
      await page.evaluate(() => {
        history.replaceState(null, "");
        dispatchEvent(new PopStateEvent("popstate"));
      });
    }
  }
});

test("a bad link says why, and stays in the address bar to be mended", async () => {
  const page = await visit("#v=9&board=hot-_at");
  await expectText(page, "message", "version 9");
  expect(page.url()).toContain("#v=9");
  const [site] = page.url().split("#");
  await page.goto(`${site}#v=2&board=hot-_at&moves=L2DR`);
  await expectText(page, "message", "cut short");
  expect(page.url()).toMatch(/L2DR$/);
  await page.goto(`${site}#v=1&board=hot-_at&moves=L2DR`);
  await expectText(page, "fault", "The link may have been cut short");
  await expectText(page, "message", /^$/);
});

test("a link that took the end of its sentence along opens, in the address bar and pasted", async () => {
  const page = await visit(`${SAMPLE_GAME}).`);
  expect([await tilesOn(page), await textOf(page, "message")]).toEqual(["hot_at", ""]);
  await paste(page, "(https://example.com/#v=2&board=ab-_c&size=2x2)!");
  await expect.poll(() => tilesOn(page)).toBe("ab_c");
});

const WALKS = [
  { seed: { desktop: 1, phone: 2, firefox: 3 }[device], storage: "allowed" },
  { seed: { desktop: 4, phone: 5, firefox: 6 }[device], storage: "forbidden" },
];

test.for(WALKS)(
  "random moves, Back, Forward and reload lose nothing (seed $seed, storage $storage)",
  async ({ seed, storage }) => {
    const random = createRandom(seed);
    const texts = ["3 3 hfg bed c_a", "4 4 mbkc aaeg hf_d lijo", "2 4 gfe_ dcaa"];
    const newGame = (text) => ({ line: [parseBoard(text)], step: 0 });
    const page = await visit("#v=2&board=hfg-bed-c_a&mode=play&size=3x3", {
      before: storage === "forbidden" ? forbidStorage : undefined,
      reducedMotion: "reduce",
    });
    // What the browser's history should hold. Entries of one board share its game.
    let entries = [{ game: newGame(texts[0]), mode: "play" }];
    let at = 0;
    const add = (entry) => {
      entries = [...entries.slice(0, ++at), entry];
    };
    const steps = {
      async move({ game, mode }) {
        const board = game.line[game.step];
        if (mode !== "play" || isSolved(board)) return;
        const cell = legalMoves(board)[random(legalMoves(board).length)];
        game.line = [...game.line.slice(0, ++game.step), slide(board, cell)];
        await pushCells(page, cell);
      },
      async undo({ game, mode }) {
        // Elsewhere the key takes back the change of board or mode.
        if (mode !== "play" || game.line.length === 1) return;
        game.step = Math.max(0, game.step - 1);
        await keys(page, "z");
      },
      async redo({ game, mode }) {
        if (mode !== "play") return;
        game.step = Math.min(game.line.length - 1, game.step + 1);
        await keys(page, "y");
      },
      async switch({ game, mode }) {
        // Without storage, only the address of the entry on show outlasts a reload.
        if (storage === "forbidden") return;
        add({ game, mode: mode === "play" ? "replay" : "play" });
        await press(page, mode === "play" ? "Replay" : "Play");
      },
      async open({ mode }) {
        const text = texts[random(texts.length)];
        add({ game: newGame(text), mode });
        await paste(page, text);
      },
      back: () => at > 0 && travel(page, -1).then(() => at--),
      forward: () => at < entries.length - 1 && travel(page, 1).then(() => at++),
      reload: () => reload(page),
    };
    const names = [...Object.keys(steps), "move", "move", "move", "move", "back", "forward"];
    const done = [];
    const check = async () => {
      const { game, mode } = entries[at];
      await drawn(page);
      const letters = game.line[mode === "play" ? game.step : 0].tiles.map(
        (tile) => "_abcdefghijklmnopqrstuvwxyz"[tile],
      );
      const moves = mode === "play" ? `${game.step}` : `0 / ${game.step}`;
      expect([await tilesOn(page), await textOf(page, "moves")], done.join()).toEqual([letters.join(""), moves]);
    };
    while (done.length < (storage === "allowed" ? 70 : 30)) {
      done.push(names[random(names.length)]);
      await steps[done.at(-1)](entries[at]);
      await check();
    }
    while (at < entries.length - 1) await steps.forward();
    for (await check(); at > 0; await check()) await steps.back();
  },
);
