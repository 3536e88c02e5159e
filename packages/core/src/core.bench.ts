import { microbench } from "@slidewise/microbench";
import { formatBoard, generateBoard, isSolvable, legalMoves, parseBoard, replay, slide } from "./index.ts";

const board = generateBoard(2, { height: 10, width: 10, alphabet: "distinct" });
const text = formatBoard(board);
const [move] = legalMoves(board);
const toAndFro = Array.from({ length: 1000 }, (_, index) => (index % 2 ? board.tiles.indexOf(0) : move));

await microbench("core, on a 10x10 board", {
  slide: () => slide(board, move),
  legalMoves: () => legalMoves(board),
  parseBoard: () => parseBoard(text),
  isSolvable: () => isSolvable(board),
  "replay, 1000 moves": () => replay(board, toAndFro),
  "generateBoard, 100,000 moves": () => generateBoard(2, { height: 10, width: 10, scramble: 100_000 }),
});
