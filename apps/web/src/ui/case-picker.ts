import type { Case, CaseNames } from "../cases.ts";
import type { App } from "../model/app.ts";
import { byId, onClick } from "./dom.ts";
import { messageOf } from "./wording.ts";

/** Lists the cases that `slidewise view` serves in `folder`, and opens the first unless a link is shown. */
export async function setUpCasePicker(app: App, folder: string, openFirst: boolean): Promise<void> {
  const picker = byId<HTMLSelectElement>("case");
  const load = async <Content>(file: string): Promise<Content | undefined> => {
    try {
      const response = await fetch(`${folder}/${file}.json`);
      if (!response.ok) throw new Error(await response.text());
      return await response.json();
    } catch (error) {
      app.fail(`The case could not be loaded: ${messageOf(error)}. Is slidewise view still running?`);
      return undefined;
    }
  };
  const choose = async (index: number): Promise<void> => {
    picker.selectedIndex = Math.max(0, Math.min(picker.length - 1, index));
    const wanted = picker.value;
    const chosen = await load<Case>(wanted);
    if (chosen && picker.value === wanted) app.open(chosen);
  };

  const names = await load<CaseNames>("index");
  if (!names) return;
  for (const [index, name] of names.entries()) picker.add(new Option(name, String(index)));
  picker.selectedIndex = -1;
  picker.addEventListener("change", () => choose(picker.selectedIndex));
  onClick("previous-case", () => choose(picker.selectedIndex - 1));
  onClick("next-case", () => choose(picker.selectedIndex + 1));
  byId("case-picker").hidden = false;
  if (openFirst) await choose(0);
}
