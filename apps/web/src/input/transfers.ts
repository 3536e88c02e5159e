import { decodeText } from "@slidewise/core";
import { usePicture } from "../browser/picture.ts";
import { messageOf } from "../model/message.ts";
import type { Store } from "../model/store.ts";
import { onFilesChosen } from "../view/dom.ts";

/** Room for the longest legal answer, even in UTF-16 with CRLF. */
const MAX_FILE_MIB = 16;

/** Who reads what was pasted, dropped or chosen. */
export interface TextReader {
  take(texts: readonly string[]): void;
  refuse(problem: string): void;
}

/** Sorts pastes, drops and chosen files into a picture and texts. */
export function setUpTransfers(store: Store, reader: TextReader): void {
  const takeFiles = async (files: readonly File[]): Promise<void> => {
    const pictures = files.filter(({ type }) => type.startsWith("image/"));
    const texts = files.filter((file) => !pictures.includes(file));
    store.update({ notice: undefined });
    try {
      if (texts.length > 2) throw new Error(`there are ${texts.length}, and it takes a board, an answer, or both`);
      if (texts.length > 0) reader.take(await Promise.all(texts.map(readText)));
    } catch (error) {
      reader.refuse(`The files cannot be read: ${messageOf(error)}.`);
    }
    if (pictures.length > 1) store.tell({ text: `The tiles take one picture, so only ${pictures[0].name} is used.` });
    if (pictures.length > 0) await usePicture(store, pictures[0]);
  };
  const takeTransfer = (event: Event, transfer: DataTransfer | null): void => {
    const text = transfer?.getData("text/plain");
    const isTyping = event.target instanceof Element && event.target.closest('dialog[open], [type="number"]');
    // Cells copied from a spreadsheet come with a picture of themselves.
    const hasFiles =
      transfer?.files.length && !(text && event.type === "paste" && transfer.types.includes("text/html"));
    if (hasFiles) void takeFiles([...transfer.files]);
    else if (text && !isTyping) reader.take([text]);
    else return;
    event.preventDefault();
  };

  onFilesChosen("choose-files", "files", takeFiles);
  document.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
  document.addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, () => document.body.classList.toggle("dropping", type === "dragover"));
  }
}

async function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB, too long for a board or an answer`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
