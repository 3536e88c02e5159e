import { ANY, BLANK, type WrittenBoard } from "@slidewise/core";

export function tileName({ symbols, countsFromZero }: WrittenBoard, label: number): string {
  if (label === BLANK) return "_";
  if (label === ANY) return "?";
  if (symbols === "letters") return String.fromCharCode("a".charCodeAt(0) + label - 1);
  return String(countsFromZero ? label - 1 : label);
}

export function rowsOfNames(board: WrittenBoard): string[][] {
  const { height, width, tiles } = board;
  const names = tiles.map((label) => tileName(board, label));
  return Array.from({ length: height }, (_, row) => names.slice(row * width, (row + 1) * width));
}
