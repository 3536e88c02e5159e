import { expect } from "vitest";
import { drop, expectText, keys, paste, press, reload, SAMPLE, test, textOf, tilesOn, touch, visit } from "./visit.ts";

function file(name, text, encoding = "utf8") {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) };
}

test("takes a pasted board, an answer, both at once, and a link", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "((1, 2, 3), (4, 5, 6), (7, None, 8))");
  await expect.poll(() => tilesOn(page)).toBe("1234567_8");
  await paste(page, "1\r\n3 3\r\n");
  await expectText(page, "score", "270,000,000");
  await paste(page, "2 3\nhot\n_at\n5\n2 3\n1 3\n1 1\n2 1\n2 3\n");
  await expectText(page, "moves", "0 / 5");
  await paste(page, "https://example.com/slidewise/#v=1&board=ab-_c&moves=L&at=1\n");
  await expect.poll(() => tilesOn(page)).toBe("abc_");
  await paste(page, "https://example.com/slidewise/#v=2&board=hot-_at&moves=L2D");
  await expectText(page, "open-error", "cut short");
});

test("takes a dropped answer and a board in UTF-16", async () => {
  const page = await visit(SAMPLE);
  await drop(
    page,
    ["out.txt", "", Buffer.from("L")],
    ["in.txt", "", Buffer.from("\uFEFF2 2\r\nab\r\n_c\r\n", "utf16le")],
  );
  await expectText(page, "moves", "0 / 1");
  expect(await tilesOn(page)).toBe("ab_c");
});

test("Open takes check's size, blank, metric, goal and format", async () => {
  const page = await visit(SAMPLE);
  await press(page, "Open…");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Board or link").fill("1 2 9 3 4 5");
  await dialog.getByLabel("Answer, if you have one").fill("LL");
  await dialog.getByLabel("Size").fill("2x3");
  await dialog.getByLabel("Blank", { exact: true }).fill("9");
  await dialog.getByLabel("A move is").selectOption("tiles");
  await dialog.getByRole("combobox", { name: "Goal" }).selectOption("blank-first");
  await dialog.getByLabel("Answer's format").selectOption("blank");
  await press(page, "Show");
  await expectText(page, "board-name", "2 × 3 · single tiles · gap first · opened answer · 2 moves");
  await reload(page);
  await press(page, "Last move");
  expect(await tilesOn(page)).toBe("_12345");
});

test("Open never applies the board of the time before", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "ab _c");
  await expect.poll(() => tilesOn(page)).toBe("ab_c");
  await page.goto(page.url().replace(/#.*/, SAMPLE));
  await press(page, "Open…");
  await page.locator("#files").setInputFiles(file("answer.txt", "L2DR2UL2"));
  await expectText(page, "moves", "0 / 5");
  expect([await tilesOn(page), await textOf(page, "fault")]).toEqual(["hot_at", ""]);
});

test("replays an invalid answer up to the bad move, and shows its markup as text", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "3\n2 3\n1 1\n1 2\n");
  await expect.poll(() => page.url()).toContain("moves=3");
  await reload(page);
  await expectText(page, "fault", "move 2 is illegal: row 1, column 1 shares no row or column");
  await press(page, "Last move");
  expect([await tilesOn(page), await textOf(page, "score")]).toEqual(["hotat_", "0"]);
  await paste(page, "L <i>x</i>");
  await press(page, "Read it as an answer to the board on show");
  await expectText(page, "fault", "<i>x</i>");
});

test("keeps a refused board in the dialog, where another goal may mend it", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "5 6 7/4 0 8/3 2 1");
  await expectText(page, "open-error", /unsolvable.*spiral/s);
  expect([await page.locator("#board-text").inputValue(), await tilesOn(page)]).toEqual([
    "5 6 7/4 0 8/3 2 1",
    "hot_at",
  ]);
  await press(page, "Use the goal “spiral”");
  await expectText(page, "board-name", "3 × 3 · spiral");
});

test("takes cells as a spreadsheet copies them, and says what it guessed", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "2\t3\t1\t4\n5\t6\t7\t8\n9\t10\t11\t12\n13\t14\t15\t");
  await expectText(page, "message", "Note: an empty cell is taken for the blank");
  expect(await tilesOn(page, " ")).toBe("2 3 1 4 5 6 7 8 9 10 11 12 13 14 15 _");
  await paste(page, "1 2 3\n4 0 6\n7 5 8\n5 8");
  await expectText(page, "board-name", "3 × 3 · opened answer · 2 moves");
  await paste(page, '# rules: metric=tiles goal="3 1/2 0"\n3 1\n0 2');
  await expectText(page, "board-name", "2 × 2 · single tiles · own goal");
});

test("words a problem by its own controls, and has a button for each reading", async () => {
  const page = await visit(SAMPLE);
  for (const [text, words] of [
    ["1 2 3 4\n5 6 7 8\n9 10 11\n13 0 14 15", "row 3 has 3 tiles"],
    ["abc\ndef\nghi", "Use “Blank” to"],
    ["1 2\n0 3\n\n1 2\n3 0", "one board at a time"],
  ]) {
    await paste(page, text);
    await expectText(page, "open-error", words);
    expect(await page.getByRole("dialog").textContent()).not.toContain("--");
    // Taps on Cancel in quick succession would be a double tap, which the page takes as one press.
    await keys(page, "Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  await paste(page, "1 2 3 4 0 5");
  expect(await page.locator("#open-offers button").count()).toBe(2);
  await press(page, "Read it as 2x3: 1 2 3 / 4 _ 5");
  expect([await tilesOn(page), await textOf(page, "board-name")]).toEqual(["1234_5", "2 × 3"]);
  await paste(page, "R");
  await expectText(page, "fault", "Invalid answer");
  await touch(page.locator("#offers button").first());
  await expectText(page, "board-name", "opened answer · 1 move");
});
