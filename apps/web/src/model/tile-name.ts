import { BLANK, type WrittenBoard } from "@slidewise/core";

export function tileName({ symbols }: WrittenBoard, label: number): string {
  if (label === BLANK) return "_";
  return symbols === "letters" ? String.fromCharCode("a".charCodeAt(0) + label - 1) : String(label);
}
