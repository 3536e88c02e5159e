import { createRandom, generateBoard, legalMoves, replay, slide } from "@slidewise/core";
import { solve } from "@slidewise/solver";
import { expect, test } from "vitest";
import { RouteBook } from "./route-book.ts";

test.each([2, 3, 4, 5])(
  "routes only get shorter, whatever detours the book learns (seed %i)",
  async (seed) => {
    const random = createRandom(seed);
    const book = new RouteBook();
    let board = generateBoard(seed, { height: 3, width: 3, alphabet: seed * 2 });
    let left = Infinity;
    while (left > 1) {
      const moves = legalMoves(board);
      const detour = moves[random(moves.length)];
      const rest = await solve(slide(board, detour), { strategy: "greedy" });
      book.learn(board, [detour, ...rest.moves]);
      const route = book.routeFrom(board);
      expect(replay(board, route).fault).toBeUndefined();
      expect(route.length).toBeLessThan(left);
      left = route.length;
      if (left > 0) board = slide(board, route[0]);
    }
  },
  60_000,
);

test("knows no route from a position it has not seen", () => {
  expect(new RouteBook().routeFrom(generateBoard(1))).toEqual([]);
});
