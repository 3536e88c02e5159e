import { expect } from "vitest";
import { expectText, press, SAMPLE, test, tilesOn, visit } from "./visit.ts";

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("takes a pasted board, then a pasted answer", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "1 2 3/4 5 6/7 0 8");
  await expect.poll(() => tilesOn(page)).toBe("1234567_8");
  await paste(page, "1\r\n3 3\r\n");
  await expectText(page, "score", "270,000,000");
});

test("takes a dropped answer and a board in UTF-16", async () => {
  const page = await visit(SAMPLE);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["L"], "out.txt"));
      transfer.items.add(new File([new Uint8Array(bytes)], "in.txt"));
      return transfer;
    },
    [...Buffer.from("\uFEFF2 2\r\nab\r\n_c\r\n", "utf16le")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expectText(page, "moves", "0 / 1");
  expect(await tilesOn(page)).toBe("ab_c");
});

test("replays an invalid answer up to the bad move, and its link does too", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "3\n2 3\n1 1\n1 2\n");
  await expect.poll(() => page.url()).toContain("moves=3");
  await page.reload();
  await expectText(page, "fault", "move 2 is illegal: row 1, column 1 shares no row or column");
  await press(page, "Last move");
  expect(await tilesOn(page)).toBe("hotat_");
  await expectText(page, "score", /^0$/);
});

test("keeps a refused board in the dialog, and the old one on show", async () => {
  const page = await visit(SAMPLE);
  await paste(page, "2 3 bac de_");
  await expectText(page, "open-error", "unsolvable");
  expect(await page.locator("#board-text").inputValue()).toBe("2 3 bac de_");
  await press(page, "Cancel");
  expect(await tilesOn(page)).toBe("hot_at");
});

test("shows markup in an answer as text", async () => {
  const page = await visit(SAMPLE);
  await press(page, "Open…");
  await page.getByLabel("Answer, if you have one").fill("L <i>x</i>");
  await press(page, "Show");
  await expectText(page, "fault", "<i>x</i>");
});
