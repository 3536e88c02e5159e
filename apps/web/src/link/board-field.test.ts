import { parseBoard, withGoal } from "@slidewise/core";
import { expect, test } from "vitest";
import { boardFields, readBoard } from "./board-field.ts";

test.each(["sorted", "4 3 2/1 0 _", "0 ? ?/? ? ?", "? 1 ?/? ? ?"])(
  "a tile 0 keeps its name, with the goal %s",
  (goal) => {
    const board = withGoal(parseBoard("1 0 2/4 _ 3", { blank: "_" }), goal, { blank: "_" });
    const fields = Object.entries(boardFields(board)).filter(([, value]) => value);
    expect(fields[0]).toEqual(["board", "1.0.2-4._.3"]);
    expect(readBoard(new URLSearchParams(fields))).toEqual(board);
  },
);
