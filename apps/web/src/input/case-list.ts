import { openCase } from "../actions/open.ts";
import { recall, remember } from "../browser/storage.ts";
import type { Case, CaseIndex, CaseRow } from "../cases.ts";
import { oneOf } from "../link/fields.ts";
import { type BoardRecord, watchedTrack } from "../model/board-record.ts";
import { CASE_ORDERS, orderCases } from "../model/case-order.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, onChange, onClick, setText, setValues } from "../view/dom.ts";
import { caseName } from "../view/wording.ts";

const UNREACHABLE = "The case could not be loaded. Is slidewise view still running?";

/** Lists the cases that `slidewise view` serves in `folder`, and opens the first if asked to. */
export async function setUpCaseList(store: Store, folder: string, openFirst: boolean): Promise<void> {
  let run: CaseIndex = { id: "", rows: [] };
  const list = byId<HTMLSelectElement>("case");
  let order: number[] = [];
  /** The case that is on its way. */
  let wanted: number | undefined;

  const choose = async (index: number): Promise<void> => {
    wanted = index;
    const { id, rows } = run;
    const chosen = await load<Case>(`${folder}/${id}/${index}.json`);
    if (wanted !== index) return;
    wanted = undefined;
    const isOnShow = indexOf(store.state.record, rows) === index;
    if (chosen) openCase(store, chosen, index, isOnShow ? store.state.id : `${id}-${index}`);
    else if (!(await refresh())) store.tell({ text: UNREACHABLE, isProblem: true });
    mark();
  };
  /** Whether the server now has other cases than the list. */
  const refresh = async (): Promise<boolean> => {
    const served = await load<CaseIndex>(`${folder}/index.json`);
    if (!served || served.id === run.id) return false;
    const isFirst = run.id === "";
    run = served;
    sort();
    for (const id of ["cases", "case-steps"]) byId(id).hidden = !run.rows[0]?.result;
    if (!isFirst && run.rows.length > 0) {
      const offers = [{ label: "Show it", take: () => choose(order[0]) }];
      store.tell({ text: "slidewise view was started again with another file.", offers });
    }
    return true;
  };
  const step = (amount: number): void => {
    const from = wanted ?? indexOf(store.state.record, run.rows);
    const next = order[from === undefined ? 0 : order.indexOf(from) + amount];
    if (next !== undefined) void choose(next);
  };
  /** A row is marked only while what is on show is that row's result. */
  const mark = (): void => {
    const { record, mode } = store.state;
    const isRecorded = mode === "replay" && watchedTrack(record) === "given";
    const index = indexOf(record, run.rows);
    setValues({ case: wanted ?? (isRecorded ? index : undefined) ?? "" });
    setText(
      "case-place",
      index === undefined ? "The run's cases" : `Case ${order.indexOf(index) + 1} of ${order.length}`,
    );
  };
  const sort = (): void => {
    order = orderCases(run.rows, oneOf(CASE_ORDERS, fieldValue("case-order")) ?? "name");
    list.length = 0;
    for (const index of order) list.add(new Option(caseName(run.rows[index]), String(index)));
    mark();
  };

  setValues({ "case-order": recall("sessionStorage", "case-order") ?? "name" });
  await refresh();
  store.follow((state, before) => {
    if (state.id !== before.id) wanted = undefined;
    mark();
  });
  onChange("case", (index) => choose(Number(index)));
  onChange("case-order", (chosen) => {
    remember("sessionStorage", "case-order", chosen);
    sort();
    list.scrollTop = 0;
  });
  onClick("previous-case", () => step(-1));
  onClick("next-case", () => step(1));
  window.addEventListener("focus", refresh);
  if (openFirst && order.length > 0) await choose(order[0]);
}

/** A link may be from another run, whose case of that number is another result. */
function indexOf({ name, runCase }: BoardRecord, rows: readonly CaseRow[]): number | undefined {
  const row = runCase && rows[runCase.index];
  if (!row || row.name !== name) return undefined;
  const fields = ["solver", "moves", "score", "seconds"] as const;
  return fields.every((field) => row.result?.[field] === runCase.result[field]) ? runCase.index : undefined;
}

async function load<Content>(address: string): Promise<Content | undefined> {
  const response = await fetch(address).catch(() => undefined);
  return response?.ok ? response.json().catch(() => undefined) : undefined;
}
