import { expect } from "vitest";
import {
  drop,
  expectText,
  fillStorage,
  keys,
  LARGE,
  paste,
  press,
  pushCells,
  reload,
  SAMPLE_GAME,
  test,
  textOf,
  tilesOn,
  visit,
} from "./visit.ts";

/** What each tile shows, with the tiles in the order of their first cells. */
function backgrounds(page) {
  return page.$$eval(".tile span", (faces) =>
    faces.map((face) => getComputedStyle(face)).map((style) => `${style.backgroundImage} ${style.backgroundPosition}`),
  );
}

async function pictureOf(page, name = "me.png") {
  return [name, "image/png", await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } })];
}

async function expectPicture(page) {
  await expect.poll(async () => (await backgrounds(page))[0]).toContain("blob:");
}

test("a picture of one's own becomes the tiles, and never leaves the browser", async () => {
  const page = await visit(SAMPLE_GAME);
  const picture = await page.screenshot();
  const link = page.url();
  const sent = [];
  page.on("request", (request) => sent.push(request));
  await page
    .locator("#picture-file")
    .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await expectText(page, "message", "notes.png is not a picture");
  await page.locator("#picture-file").setInputFiles({ name: "me.png", mimeType: "image/png", buffer: picture });
  await expectPicture(page);
  expect(new Set(await backgrounds(page)).size).toBe(5);
  expect(page.url()).toBe(link);
  await reload(page);
  expect((await backgrounds(page))[0]).toContain("blob:");
  const overTheWire = sent.filter((request) => !/^(blob|data):/.test(request.url()));
  for (const request of overTheWire)
    expect(`${request.method()} ${request.url()}`).toMatch(/^GET \S+\/puzzle\/(#.*|(assets\/)?[\w.-]+)?$/);
  await press(page, "Remove picture");
  await reload(page);
  expect((await backgrounds(page))[0]).toContain("none");
});

test("among equal tiles, only one that moves may change its piece", async () => {
  const page = await visit("#v=2&board=baa-ab_-bab&mode=play&size=3x3");
  await drop(page, await pictureOf(page));
  await expectPicture(page);
  const byCell = async () => {
    const cells = await page.$$eval(".tile", (tiles) => tiles.map((tile) => tile.dataset.cell));
    return new Map((await backgrounds(page)).map((piece, index) => [cells[index], piece]));
  };
  const changedBy = async (action) => {
    const before = await byCell();
    await action();
    return [...(await byCell())].flatMap(([cell, piece]) =>
      before.has(cell) && before.get(cell) !== piece ? [cell] : [],
    );
  };
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft"]) {
    expect(await changedBy(() => keys(page, key)), key).toEqual([]);
  }
  await press(page, "Finish");
  await expectText(page, "status", "Solved");
  expect(new Set(await backgrounds(page)).size).toBe(8);
  await press(page, "Arrange");
  expect(["0", "1"]).toEqual(expect.arrayContaining(await changedBy(() => pushCells(page, 0, 1))));
});

test("a picture is never read as text, whatever is dropped with it", async () => {
  const page = await visit(SAMPLE_GAME);
  await drop(page, await pictureOf(page), ["in.txt", "text/plain", Buffer.from("2 2\nab\n_c\n")]);
  await expectPicture(page);
  expect(await tilesOn(page)).toBe("ab_c");
  await press(page, "Remove picture");
  await drop(page, await pictureOf(page, "one.png"), await pictureOf(page, "two.png"));
  await expectPicture(page);
  expect(await textOf(page, "message")).toContain("only one.png is used");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("with storage full, the page says that the picture will not last", async () => {
  const page = await visit(SAMPLE_GAME);
  await page.evaluate(fillStorage);
  await drop(page, await pictureOf(page));
  await expectPicture(page);
  await expectText(page, "message", "gone after a reload");
  await paste(page, LARGE.replace("&size", `&mode=play&name=${"long".repeat(200)}&size`));
  await keys(page, "ArrowRight");
  await expectText(page, "message", "cannot keep your game");
});
