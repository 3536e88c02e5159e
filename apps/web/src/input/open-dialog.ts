import { type AnswerFormat, decodeText } from "@slidewise/core";
import { openAnswer } from "../actions/open.ts";
import { showLink } from "../browser/address.ts";
import { usePicture } from "../browser/picture.ts";
import { givenAnswer } from "../model/board-record.ts";
import { messageOf } from "../model/message.ts";
import { namedRulesOf, type OpenOptions, readTexts, sortTexts } from "../model/opening.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, focusBoard, onClick, onFilesChosen, onSubmit, setText, setValues } from "../view/dom.ts";
import { RulesFields } from "./rules-fields.ts";

/** Room for the longest legal answer, even in UTF-16 with CRLF. */
const MAX_FILE_MIB = 16;

/** Takes a board, an answer or a link from the dialog, a paste or a drop. Text that is refused waits in the dialog. */
export function setUpOpening(store: Store): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const rules = new RulesFields("open");

  /** A closed dialog holds nothing of the last time. */
  const prepare = (): void => {
    if (dialog.open) return;
    byId<HTMLFormElement>("open-form").reset();
    rules.show(shownBy(store.state).board, namedRulesOf(store.state).goal);
  };
  const showDialog = (problem: string): void => {
    setText("open-error", problem);
    if (!dialog.open) dialog.showModal();
  };
  const submit = (): void => {
    const [board, answer] = ["board-text", "answer-text"].map((id) =>
      fieldValue(id).trim() ? fieldValue(id) : undefined,
    );
    const notes: string[] = [];
    const options = { ...chosenOptions(rules), onNote: (note: string) => notes.push(note) };
    try {
      if (board === undefined && answer !== undefined) {
        openAnswer(store, givenAnswer(store.state.record.board, answer, options.format));
      } else {
        const link = readTexts(board ?? "", answer, store.state.mode, options);
        showLink(store, {
          ...link,
          error: link.error ?? (notes.length > 0 ? `Note: ${notes.join("; ")}.` : undefined),
        });
      }
      dialog.close();
      focusBoard();
    } catch (error) {
      showDialog(messageOf(error));
    }
  };
  const take = (texts: readonly string[]): void => {
    prepare();
    const { board, answer } = sortTexts(texts, store.state.record.board, chosenOptions(rules));
    // In the open dialog, one file fills one field and leaves the other as it was typed.
    setValues({ "board-text": board ?? fieldValue("board-text"), "answer-text": answer ?? fieldValue("answer-text") });
    submit();
  };
  const takeFiles = async (files: readonly File[]): Promise<void> => {
    if (files.length === 1 && files[0].type.startsWith("image/")) return usePicture(store, files[0]);
    try {
      if (files.length > 2) throw new Error(`there are ${files.length}, and it takes a board, an answer, or both`);
      take(await Promise.all(files.map(readText)));
    } catch (error) {
      prepare();
      showDialog(`The files cannot be read: ${messageOf(error)}.`);
    }
  };
  const takeTransfer = (event: Event, transfer: DataTransfer | null): void => {
    const text = transfer?.getData("text/plain");
    const isTyping = event.target instanceof Element && event.target.closest('dialog[open], [type="number"]');
    // Cells copied from a spreadsheet come with a picture of themselves.
    const hasFiles =
      transfer?.files.length && !(text && event.type === "paste" && transfer.types.includes("text/html"));
    if (hasFiles) void takeFiles([...transfer.files]);
    else if (text && !isTyping) take([text]);
    else return;
    event.preventDefault();
  };

  onClick("open", () => {
    prepare();
    showDialog("");
  });
  onClick("close-open", () => dialog.close());
  onFilesChosen("choose-files", "files", takeFiles);
  onSubmit("open-form", submit);
  document.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
  document.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, () => document.body.classList.toggle("dropping", type === "dragover"));
  }
}

/** What `check` takes as flags. */
function chosenOptions({ metric, goal }: RulesFields): OpenOptions {
  const [height, width] = fieldValue("open-size").split(/\D+/).map(Number);
  return {
    metric,
    goal,
    size: width ? { height, width } : undefined,
    blank: fieldValue("open-blank").trim() || undefined,
    format: (fieldValue("open-format") || undefined) as AnswerFormat | undefined,
  };
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB, too long for a board or an answer`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
