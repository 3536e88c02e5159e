import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { BoardError, createRandom, parseBoard, parseBoardAndAnswer, parseBoards } from "../index.ts";

vi.setConfig({ testTimeout: 300_000 });

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 18);

const joined = (tiles, rows) => (cells) => cells.map((row) => row.join(tiles)).join(rows);
const sized = (between, write) => (cells, size) => `${size.height} ${size.width}${between}${write(cells)}`;
const wrapped = (before, write, after) => (cells, size) => before + write(cells, size) + after;
const [grid, packed] = [joined(" ", "\n"), joined("", "\n")];
const aligned = (cells) => grid(cells.map((row) => row.map((cell) => cell.padStart(3))));

/** `short` forms need tiles of one character, `square` ones a square, and `run` ones have no rows to blame. */
const FORMS = {
  grid: { write: grid, stacks: true },
  aligned: { write: aligned, gaps: true, stacks: true },
  commas: { write: joined(",", "\n"), gaps: true, stacks: true },
  semicolons: { write: joined(";", "\r\n"), gaps: true },
  tabs: { write: joined("\t", "\n"), gaps: true },
  dashes: { write: joined("-", "\n"), numbers: true },
  table: { write: wrapped("+-----+\n| ", joined(" | ", " |\n+-----+\n| "), " |\n+-----+"), gaps: true },
  titled: { write: wrapped("My favourite board of all\n", grid, "\n\nThat is all for today") },
  commented: { write: wrapped("# today\nStart:\n", joined(" ", " # a row\n"), "") },
  packed: { write: packed, short: true },
  sizedGrid: { write: sized("\n", grid), stacks: true },
  sizedPacked: { write: sized("\n", packed), short: true, stacks: true },
  sizedWords: { write: sized(" ", joined("", " ")), short: true, stacks: true, run: true },
  sizedRun: { write: sized(" ", joined(" ", " ")), stacks: true, run: true },
  side: { write: (cells, { width }) => `${width}\n${grid(cells)}`, square: true, stacks: true },
  gameId: {
    write: (cells, size) => `${size.width}x${size.height}:${joined(",", ",")(cells)}`,
    run: true,
    stacks: true,
  },
  slashes: { write: joined(" ", "/"), stacks: true },
  withReference: { write: wrapped("", joined(" ", "/"), " | 57"), stacks: true },
  packedSlashes: { write: joined("", "/"), short: true, stacks: true },
  matlab: { write: wrapped("[", joined(" ", "; "), "]"), stacks: true },
  bars: { write: joined(" ", " | "), stacks: true },
  json: { write: wrapped("[[", joined(",", "],["), "]]"), stacks: true },
  numpy: { write: wrapped("[[", joined(" ", "]\n ["), "]]"), stacks: true },
  words: { write: joined("", " "), short: true, run: true, stacks: true },
  run: { write: joined(" ", " "), square: true, run: true, stacks: true },
  word: { write: joined("", ""), square: true, short: true, run: true },
  column: { write: joined("\n", "\n"), square: true, run: true },
};

const SLIPS = {
  dropped: () => [],
  doubled: (cell) => [cell, cell],
  split: (cell) => [cell.length > 1 ? `${cell[0]} ${cell.slice(1)}` : `${cell} `],
  ...Object.fromEntries(["#", "oops", "@", "=", "%", "é", "#REF!", "7q"].map((junk) => [junk, () => [junk]])),
};

/** A board that suits the form. Half are a few swaps from their goal, since the top of such a board is a board too. */
function boardFor(form, { height, width, letters, seed }, blankAt) {
  const random = createRandom(seed);
  if (form.square) width = height;
  const cells = height * width;
  const symbols = !form.numbers && (letters || (form.short && cells > 10)) ? "letters" : "numbers";
  const tiles = Array.from({ length: cells - 1 }, (_, at) => (symbols === "letters" ? 1 + random(26) : at + 1));
  for (let swaps = seed % 2 ? 4 * cells : 2; swaps > 0; swaps--) {
    const [one, other] = [random(cells - 1), random(cells - 1)];
    [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
  }
  return { height, width, symbols, tiles: tiles.toSpliced(blankAt ?? random(cells), 0, 0) };
}

function cellsOf({ height, width, tiles, symbols }, blank = symbols === "letters" ? "_" : "0") {
  const names = tiles.map((tile) => (!tile ? blank : symbols === "letters" ? (tile + 9).toString(36) : `${tile}`));
  return Array.from({ length: height }, (_, y) => names.slice(y * width, (y + 1) * width));
}

function withSlip(form, board, slip, at) {
  const cell = at % board.tiles.length;
  // One word that is split in the middle is two rows, with no sign of a slip.
  fc.pre(form !== FORMS.word || slip !== "split" || 2 * (cell + 1) !== board.tiles.length);
  const [y, x] = [Math.floor(cell / board.width), cell % board.width];
  const cells = cellsOf(board);
  return { text: form.write(cells.with(y, cells[y].toSpliced(x, 1, ...SLIPS[slip](cells[y][x]))), board), row: y + 1 };
}

function attempt(read) {
  try {
    return { board: read() };
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return { error };
  }
}

const side = fc.constantFrom(2, 2, 3, 3, 3, 4, 4, 5, 6, 9);
const drawn = fc.record({ height: side, width: side, letters: fc.boolean(), seed: fc.noBias(fc.nat()) });
const slips = fc.constantFrom("dropped", "dropped", "doubled", "split", ...Object.keys(SLIPS));
const shapeOf = ({ height, width }) => `${height}x${width}`;
// With a fractional number of runs, fast-check never stops.
const check = (property, share) =>
  fc.assert(property, { seed: SEED, numRuns: Math.ceil(share * RUNS), endOnFailure: true, includeErrorInReport: true });

describe.each(Object.entries(FORMS))("%s", (name, form) => {
  test("reads back as the board that was written, with the blank in any cell", () => {
    const property = fc.property(drawn, fc.constantFrom(undefined, "_", "#", "."), (shape, mark) => {
      for (const cell of boardFor(form, shape).tiles.keys()) {
        const board = boardFor(form, shape, cell);
        const plain = mark === "." || (mark === "#" && !["grid", "packed", "slashes", "json"].includes(name));
        const text = form.write(cellsOf(board, form.gaps && mark === "." ? "" : plain ? undefined : mark), board);
        expect(
          attempt(() => parseBoard(text)),
          text,
        ).toEqual({ board });
      }
    });
    check(property, 1 / 6);
  });

  test("one slip gives an error that locates it, or a board of the same size", () => {
    const property = fc.property(drawn, slips, fc.noBias(fc.nat()), (shape, slip, at) => {
      const written = boardFor(form, shape);
      const { text, row } = withSlip(form, written, slip, at);
      for (const read of [() => parseBoard(text), () => parseBoardAndAnswer(text).board]) {
        const { board, error } = attempt(read);
        if (board) expect(shapeOf(board), text).toBe(shapeOf(written));
        // Of two rows, either may be the odd one. A second blank is as much to blame as the first.
        else if (!form.run && written.height > 2 && error.reason !== "other-game") {
          expect(error.place?.row, `${text}\n${error.message}`).toBe(row);
        }
      }
    });
    check(property, 1);
  });

  test.skipIf(name === "column")("a list keeps every entry through one slip", () => {
    const layouts = fc.constantFrom("parted", ...(form.stacks ? ["stacked", "counted"] : []));
    const amounts = fc.integer({ min: 3, max: 6 });
    const property = fc.property(
      drawn,
      layouts,
      amounts,
      slips,
      fc.noBias(fc.nat()),
      (shape, layout, amount, slip, at) => {
        const boards = Array.from({ length: amount }, (_, more) =>
          boardFor(form, { ...shape, seed: shape.seed + more }),
        );
        const texts = boards.map((board) => form.write(cellsOf(board), board));
        // Nothing would show where one such board ends.
        const isBare = boards[0].symbols === "letters" && /^\D.*\n/.test(texts[0].replace("[", "1"));
        fc.pre((!isBare || layout !== "stacked") && !(form.square && form.run && shape.height === 2));
        const bad = at % amount;
        texts[bad] = withSlip(form, boards[bad], slip, at >> 3).text;
        const text = (layout === "counted" ? `${amount}\n` : "") + texts.join(layout === "parted" ? "\n\n" : "\n");
        const read = [...parseBoards(text)].map(({ board }, index) =>
          index === bad ? shapeOf(board ?? boards[bad]) : board,
        );
        expect(read, text).toEqual(boards.with(bad, shapeOf(boards[bad])));
      },
    );
    check(property, 1 / 3);
  });
});
