import { expect } from "vitest";
import { button, drop, expectText, paste, press, pressInPlace, test, visit } from "./visit.ts";

const PHONE = { viewport: { width: 390, height: 720 } };
const NEARLY_WON = "#v=2&board=abcd-efgh-ijkl-mn_o&mode=play&size=4x4";

/** Whether all of it is on the screen, with nothing in front. */
function isInView(target) {
  return target.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });
}

test("a win and a second Undo move neither the board nor a button", async () => {
  const page = await visit(NEARLY_WON, PHONE);
  const places = () =>
    Promise.all(["#board", "#undo", "#restart", "#deal"].map((id) => page.locator(id).boundingBox()));
  const before = await places();
  await pressInPlace(page, page.locator('[data-cell="13"]'));
  await pressInPlace(page, page.locator('[data-cell="15"]'));
  await expectText(page, "verdict", "best known is 1");
  expect(await places()).toEqual(before);
  await pressInPlace(page, button(page, "Undo"));
  expect(await places()).toEqual(before);
  await pressInPlace(page, button(page, "Undo"));
  await expectText(page, "status", "Push a tile");
});

test("Next seed stays under the finger while the cards above it change", async () => {
  const page = await visit("#v=2&board=hot-_at&size=2x3", PHONE);
  // Safari has no scroll anchoring.
  await page.addStyleTag({ content: "* { overflow-anchor: none }" });
  const next = button(page, "Next seed");
  await next.scrollIntoViewIfNeeded();
  const { y } = await next.boundingBox();
  for (const seed of [1, 2]) {
    await pressInPlace(page, next);
    await expectText(page, "board-name", `seed ${seed} · found`);
    await expectText(page, "solve-status", "Found");
    expect(Math.abs((await next.boundingBox()).y - y)).toBeLessThan(4);
  }
});

test("the goal is seen with the board, and a press enlarges it", async () => {
  const page = await visit(NEARLY_WON, PHONE);
  const goal = page.locator("#goal-beside");
  expect([await goal.textContent(), await isInView(goal), await isInView(page.locator("#board"))]).toEqual([
    "abcdefghijklmno",
    true,
    true,
  ]);
  await press(page, "Enlarge the goal");
  expect((await goal.boundingBox()).width).toBeGreaterThan(250);
  await pressInPlace(page, goal);
  expect((await goal.boundingBox()).width).toBeLessThan(70);
});

test("a message is in view, wherever the page is scrolled, and leaves the board its size", async () => {
  const page = await visit(NEARLY_WON.replace("&mode=play", ""), PHONE);
  const size = async () => (await page.locator("#board").boundingBox()).height;
  const before = await size();
  await button(page, "Use a picture…").scrollIntoViewIfNeeded();
  await drop(page, ["notes.png", "image/png", Buffer.from("no")]);
  await expectText(page, "message", "not a picture");
  expect([await isInView(page.locator("#message")), await size()]).toEqual([true, before]);
  await paste(page, "R R9");
  await expectText(page, "fault", "Invalid answer");
  expect([await isInView(page.locator("#fault")), await size()]).toEqual([true, before]);
  await page.setViewportSize({ width: 360, height: 560 });
  await paste(page, "5 6 7/4 0 8/3 2 1");
  await expectText(page, "open-error", "unsolvable");
  expect(await isInView(page.locator("#open-error"))).toBe(true);
});

test("with text twice the size, every button of every mode fits", async () => {
  const page = await visit(NEARLY_WON, { viewport: { width: 320, height: 568 } });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  for (const mode of ["Arrange", "Replay", "Play"]) {
    await press(page, mode);
    const misfits = await page.$$eval("header button, #stage button:not(.tile, .gap, #show-goal)", (buttons) =>
      buttons.flatMap((one) => {
        const [box, frame] = [one, one.closest("header, #stage")].map((each) => each.getBoundingClientRect());
        const isOut = box.right > Math.min(frame.right, innerWidth) || box.bottom > frame.bottom;
        return isOut || one.scrollWidth > one.clientWidth + 1 ? [one.id] : [];
      }),
    );
    expect(misfits, mode).toEqual([]);
  }
});
