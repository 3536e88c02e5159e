import { createRandom } from "@slidewise/core";
import { expect, test } from "vitest";
import { History } from "./history.ts";

function append(history, memory, links) {
  memory.set(links, history.reserve(links.length) / 4);
  history.commit(links.length);
}

test("a full history drops dead ends, and every living line stays as it was", () => {
  const random = createRandom(1);
  const memory = new Int32Array(600);
  const history = new History(memory, 8);
  let lines = [[]];
  for (let depth = 0; depth < 200; depth++) {
    const links = Array.from({ length: 20 }, () => (random(lines.length) << 8) | random(121));
    append(history, memory, links);
    lines = links.map((link) => [...lines[link >> 8], link & 255]);
    expect(lines.map((_, node) => history.lineTo(node))).toEqual(lines);
  }
});

test("it says so when even the living lines leave no room", () => {
  const memory = new Int32Array(4);
  const history = new History(memory, 8);
  append(history, memory, [1, 2, 3]);
  expect(history.reserve(2)).toBeUndefined();
});
