import { assertSolvable, parseBoard } from "@slidewise/core";
import { decodeText } from "../cases.ts";
import type { App } from "../model/app.ts";
import { sortTexts, type Texts } from "../model/sort-texts.ts";
import { byId, isTyping, onClick, setText } from "./dom.ts";
import { messageOf } from "./wording.ts";

/** Room for the longest legal answer, even in UTF-16 with CRLF. */
const MAX_FILE_BYTES = 4 * 2 ** 20;

/** Takes a board and an answer from the dialog, a paste or a drop. Text that is refused waits in the dialog. */
export function setUpOpening(app: App): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const boardField = byId<HTMLTextAreaElement>("board-text");
  const answerField = byId<HTMLTextAreaElement>("answer-text");
  const fileField = byId<HTMLInputElement>("files");

  const showDialog = (problem: string): void => {
    setText("open-error", problem);
    if (!dialog.open) dialog.showModal();
  };
  const submit = (): void => {
    const answer = answerField.value.trim() ? answerField.value : undefined;
    try {
      const keepsBoard = answer !== undefined && !boardField.value.trim();
      const board = keepsBoard ? app.timeline.start : parseBoard(boardField.value);
      assertSolvable(board);
      app.open({ name: board === app.shown.board ? app.shown.name : "", board, answer });
      dialog.close();
    } catch (error) {
      showDialog(`This board cannot be shown: ${messageOf(error)}.`);
    }
  };
  const take = ({ board, answer }: Texts): void => {
    // In the open dialog, one file fills one field and leaves the other as it was typed.
    if (board !== undefined || !dialog.open) boardField.value = board ?? "";
    if (answer !== undefined || !dialog.open) answerField.value = answer ?? "";
    submit();
  };
  const takeFiles = async (files: readonly File[]): Promise<void> => {
    try {
      if (files.length > 2) throw new Error(`there are ${files.length}, and it takes a board, an answer, or both`);
      if (files.length > 0) take(sortTexts(await Promise.all(files.map(readText)), app.timeline.start));
    } catch (error) {
      showDialog(`The files cannot be read: ${messageOf(error)}.`);
    }
  };
  const takeTransfer = (event: Event, transfer: DataTransfer | null): void => {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) void takeFiles([...transfer.files]);
    else if (text && !isTyping(event.target)) take(sortTexts([text], app.timeline.start));
    else return;
    event.preventDefault();
  };

  onClick("open", () => showDialog(""));
  onClick("close-dialog", () => dialog.close());
  onClick("choose-files", () => fileField.click());
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  fileField.addEventListener("change", () => {
    void takeFiles([...(fileField.files ?? [])]);
    // Choosing the same file again is then a change.
    fileField.value = "";
  });
  document.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
  document.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, () => document.body.classList.toggle("dropping", type === "dragover"));
  }
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is over 4 MiB, too long for a board or an answer`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
