import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { findBrowser } from "../../../apps/web/e2e/browsers.ts";
import { Project } from "./project.ts";

const BUNDLERS = { esbuild: "^0.25", vite: "~8.4", webpack: "^5", "webpack-cli": "^6" };
/** The README gives the download sizes. These keep them from growing unnoticed. */
const NARROW_BYTES = 245_000;
const ALL_BYTES = 320_000;

/** A whole game. With no WebAssembly on this thread, only a worker can have run the beam. */
const GAME = `
import { createSolver, deal, isSolved, movedTiles, slide } from "@slidewise/solver";
globalThis.WebAssembly = undefined;
async function play() {
  let board = await deal({ height: 4, width: 4, distance: 14, seed: 5, timeLimit: 100 });
  const { distance } = board;
  const solver = createSolver();
  let moved = 0;
  while (!isSolved(board)) {
    const { move } = await solver.hint(board);
    moved += movedTiles(board, move).length;
    board = slide(board, move);
  }
  const large = await deal({ height: 7, width: globalThis.location?.hash === "#narrow" ? 7 : 12, seed: 1 });
  const { strategy, ended, failures } = await solver.solve(large, { strategy: "beam", work: 5e5 });
  await solver.close();
  return { distance, moved: moved >= 14, strategy, ended, failures };
}
play().then((result) => console.log(JSON.stringify(result)), (error) => console.log(String(error)));
`;
const PLAYED = JSON.stringify({
  distance: { atLeast: 14, atMost: 14 },
  moved: true,
  strategy: "beam",
  ended: "finished",
  failures: [],
});

let project: Project;
beforeAll(async () => {
  project = new Project(inject("scratch"), { devDependencies: BUNDLERS });
  // Esbuild's install script only checks its binary.
  project.write("pnpm-workspace.yaml", "allowBuilds:\n  esbuild: false\n");
  await project.installLibraries("pnpm");
  project.write("game.js", GAME);
  project.write("index.html", '<script type="module" src="./game.js"></script>');
});

async function firstLineLoggedAt(url) {
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("pageerror", reject);
  });
  await page.goto(url);
  return logged;
}

test("installed by the README's pnpm recipe, it plays a game in Node", async () => {
  expect(await project.run("node", "game.js")).toMatchObject({ stdout: PLAYED, stderr: "" });
});

test("an idle solver does not keep Node alive, and a busy one does", async () => {
  const script = `import { createSolver, generateBoard } from "@slidewise/solver";
    createSolver();
    const { failures } = await createSolver().hint(generateBoard(2, { height: 8, width: 8 }));
    await new Promise(setImmediate);
    console.log(failures, process.getActiveResourcesInfo().filter((name) => /Timeout|MessagePort/.test(name)));`;
  expect((await project.run("node", "--input-type=module", "-e", script)).stdout).toBe("[] []");
});

test.each([
  ["esbuild game.js --bundle --platform=node --outfile=node/game.cjs", "node/game.cjs"],
  ["esbuild game.js --bundle --platform=node --format=esm --outfile=node/game.js", "node/game.js"],
  ["webpack ./game.js --mode production --target node -o node --output-filename packed.cjs", "node/packed.cjs"],
])("after `%s`, it plays in Node", async (command, file) => {
  await project.run("sh", "-ec", command);
  expect(await project.run("node", file)).toMatchObject({ stdout: PLAYED, stderr: "" });
});

test.each([
  ["vite build --outDir vite", "vite", NARROW_BYTES],
  ["webpack ./game.js --mode production -o webpack", "webpack", NARROW_BYTES],
  ["esbuild main=game.js --bundle --minify --splitting --format=esm --outdir=split", "split", NARROW_BYTES],
  ["esbuild game.js --bundle --minify --outfile=esbuild/main.js", "esbuild", ALL_BYTES],
])("after `%s`, it plays in a browser", async (command, folder, mostBytes) => {
  await project.run("sh", "-ec", command);
  let bytes = 0;
  const server = createServer(({ url }, response) => {
    const file = join(project.folder, folder, url === "/" ? "index.html" : url);
    const body = existsSync(file) ? readFileSync(file) : '<script type="module" src="/main.js"></script>';
    bytes += gzipSync(body).length;
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html").end(body);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  for (const [hash, most] of [
    ["#narrow", mostBytes],
    ["", ALL_BYTES],
  ]) {
    bytes = 0;
    expect(await firstLineLoggedAt(`http://127.0.0.1:${server.address().port}/${hash}`)).toBe(PLAYED);
    console.log(`${folder}/${hash}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(most);
  }
});

test("importing `solve` as well ships the search's weights and kernels once", async () => {
  project.write("both.js", `${GAME}\nimport { solve } from "@slidewise/solver"; globalThis.solve = solve;`);
  const downloadOf = async (file) =>
    gzipSync((await project.run("esbuild", file, "--bundle", "--minify")).stdout).length;
  expect(await downloadOf("both.js")).toBeLessThan(1.25 * (await downloadOf("game.js")));
});

test("it plays under Vite's development server", async () => {
  const vite = project.run("node", "node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", "0");
  onTestFinished(async () => {
    vite.kill();
    await vite.catch(() => {});
  });
  let output = "";
  vite.stdout.on("data", (chunk) => {
    output += stripVTControlCharacters(String(chunk));
  });
  await expect.poll(() => output, { timeout: 120_000 }).toMatch(/http:\S+\s/);
  expect(await firstLineLoggedAt(output.match(/http:\S+/)[0])).toBe(PLAYED);
});
