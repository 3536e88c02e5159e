import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError, warn } from "@slidewise/cli-common/errors";
import { puzzleKeyOf, storedPuzzle } from "../run/cases.ts";
import { groupBy } from "../run/collections.ts";
import { type Case, RUN_VERSION, type Run } from "../run/format.ts";
import { writeRun } from "../run/run-file.ts";
import { type BoardFile, listNameOf, type NamedBoard } from "./boards.ts";
import type { Solver } from "./solvers.ts";

/** Cases of two versions under one name would be taken for one solver's. */
export function assertSameCode(out: string, { header, cases }: Run, solvers: readonly Solver[]): void {
  const changed = solvers.find(({ name, source, strategy }) => {
    // Version 1 kept no hash. Its strategies were other code for certain, and its commands may not have been.
    const mayDiffer = (record: Case): boolean => record.source !== undefined || strategy !== undefined;
    return cases.some((record) => record.solver === name && mayDiffer(record) && record.source !== source);
  });
  if (!changed) return;
  throw new UsageError(
    `${out} has cases of ${changed.name} that other code ran${header.version < RUN_VERSION ? ", an earlier release's" : ""}: ` +
      "choose another --out, or add --allow-other-code to resume all the same",
  );
}

/** The saved cases that still hold. The others took time to get, so they are kept as a run of their own. */
export function withoutStale(out: string, { header, cases }: Run, files: readonly BoardFile[]): Case[] {
  const { current, stale } = followEdits(cases, files);
  if (stale.length === 0) return current;
  const path = `${out}.${Date.now()}.stale`;
  writeRun(path, { header: { ...header, planned: stale.length }, cases: stale });
  const which = stale.length > 1 ? `${stale.length} cases, such as ${stale[0].name},` : stale[0].name;
  warn(`the file of ${which} no longer has the board that was run: moved from ${out} to ${path}`);
  return current;
}

/** A case takes the name and reference that its board now has in its file. It is stale if the board is gone. */
export function followEdits(cases: readonly Case[], files: readonly BoardFile[]): { current: Case[]; stale: Case[] } {
  const indexed = files.map((file) => ({
    ...file,
    byName: new Map(file.boards.map((listed) => [listed.name, listed])),
    byPuzzle: new Map(groupBy(file.boards, ({ board }) => puzzleKeyOf(storedPuzzle(board)))),
  }));
  const byPath = new Map(indexed.map((file) => [resolve(file.path), [file]]));
  const byListName = new Map(groupBy(indexed, ({ path }) => listNameOf(path)));
  const filesOf = ({ name, list }: Case): typeof indexed => {
    const byOwnPath = byPath.get(resolve(list ?? name));
    // Lists in two folders may share a name, which decides only if the case's own list is unknown or has moved.
    if (byOwnPath || (list !== undefined && existsSync(list))) return byOwnPath ?? [];
    return byListName.get(name.replace(/(?<=#)\d+$/, "")) ?? [];
  };

  const places = new Map<Case, NamedBoard>();
  const taken = new Set<string>();
  const place = (record: Case, boards: readonly NamedBoard[]): void => {
    const keyOf = ({ name }: NamedBoard): string => JSON.stringify([record.solver, name, puzzleKeyOf(record)]);
    const free = places.has(record) ? undefined : boards.find((listed) => !taken.has(keyOf(listed)));
    if (!free) return;
    places.set(record, free);
    taken.add(keyOf(free));
  };
  // A list may have one board twice, so those that have not moved are placed first.
  for (const record of cases) {
    const namesakes = filesOf(record).flatMap(({ byName }) => byName.get(record.name) ?? []);
    place(
      record,
      namesakes.filter(({ board }) => puzzleKeyOf(storedPuzzle(board)) === puzzleKeyOf(record)),
    );
  }
  for (const record of cases) {
    for (const { byPuzzle } of filesOf(record)) place(record, byPuzzle.get(puzzleKeyOf(record)) ?? []);
  }

  const isStale = (record: Case): boolean =>
    !places.has(record) && filesOf(record).some(({ isWhole, byName }) => isWhole || byName.has(record.name));
  const followed = (record: Case): Case => {
    const { name, reference, list } = places.get(record) ?? record;
    return name === record.name && reference === record.reference ? record : { ...record, name, reference, list };
  };
  return { current: cases.filter((record) => !isStale(record)).map(followed), stale: cases.filter(isStale) };
}
