import { openCase } from "../actions/open.ts";
import { recall, remember } from "../browser/storage.ts";
import type { Case, CaseRow } from "../cases.ts";
import { oneOf } from "../link/fields.ts";
import { type BoardRecord, watchedTrack } from "../model/board-record.ts";
import { CASE_ORDERS, orderCases } from "../model/case-order.ts";
import { messageOf } from "../model/message.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, onChange, onClick, setValues } from "../view/dom.ts";
import { caseName } from "../view/wording.ts";

/** Lists the cases that `slidewise view` serves in `folder`, and opens the first if asked to. */
export async function setUpCaseList(store: Store, folder: string, openFirst: boolean): Promise<void> {
  const rows = await load<CaseRow[]>(store, `${folder}/index.json`);
  if (!rows) return;
  const list = byId<HTMLSelectElement>("case");
  let order: number[] = [];
  /** The case that is on its way. */
  let wanted: number | undefined;

  const choose = async (index: number): Promise<void> => {
    wanted = index;
    const chosen = await load<Case>(store, `${folder}/${index}.json`);
    if (wanted !== index) return;
    wanted = undefined;
    if (chosen) openCase(store, chosen, index);
    else mark();
  };
  const step = (amount: number): void => {
    const from = wanted ?? indexOf(store.state.record, rows);
    const next = order[from === undefined ? 0 : order.indexOf(from) + amount];
    if (next !== undefined) void choose(next);
  };
  /** A row is marked only while what is on show is that row's result. */
  const mark = (): void => {
    const { record, mode } = store.state;
    const isRecorded = mode === "replay" && watchedTrack(record) === "given";
    setValues({ case: wanted ?? (isRecorded ? indexOf(record, rows) : undefined) ?? "" });
  };
  const sort = (): void => {
    order = orderCases(rows, oneOf(CASE_ORDERS, fieldValue("case-order")) ?? "name");
    list.length = 0;
    for (const index of order) list.add(new Option(caseName(rows[index]), String(index)));
    mark();
  };

  setValues({ "case-order": recall("sessionStorage", "case-order") ?? "name" });
  sort();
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
  byId("cases").hidden = !rows[0].result;
  if (openFirst) await choose(order[0]);
}

/** A link may be from another run, whose case of that number is another result. */
function indexOf({ name, runCase }: BoardRecord, rows: readonly CaseRow[]): number | undefined {
  const row = runCase && rows[runCase.index];
  if (!row || row.name !== name) return undefined;
  const fields = ["solver", "moves", "score", "seconds"] as const;
  return fields.every((field) => row.result?.[field] === runCase.result[field]) ? runCase.index : undefined;
}

async function load<Content>(store: Store, address: string): Promise<Content | undefined> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  } catch (error) {
    store.update({ error: `The case could not be loaded: ${messageOf(error)}. Is slidewise view still running?` });
    return undefined;
  }
}
