import type { Store } from "../model/store.ts";
import { byId, onClick, onFilesChosen } from "../view/dom.ts";
import { recall, remember } from "./storage.ts";

/** Sharp enough for the largest board on show, and small enough to store. */
const MOST_PIXELS = 1200;

/** The picture is this browser's alone: it is in no link and no request. */
export function setUpPicture(store: Store): void {
  const [aspect, address] = recall("localStorage", "picture")?.split(" ") ?? [];
  show(address, aspect);
  onFilesChosen("choose-picture", "picture-file", ([file]) => {
    store.update({ notice: undefined });
    void usePicture(store, file);
  });
  onClick("remove-picture", () => {
    remember("localStorage", "picture", undefined);
    show();
    byId("choose-picture").focus();
  });
}

export async function usePicture(store: Store, file: File): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const scale = Math.min(1, MOST_PIXELS / Math.max(width, height));
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    // JPEG would turn what is transparent black.
    pen.fillStyle = "white";
    pen.fillRect(0, 0, size.width, size.height);
    pen.drawImage(image, 0, 0, size.width, size.height);
    const [address, aspect] = [canvas.toDataURL("image/jpeg", 0.85), String(size.width / size.height)];
    show(address, aspect);
    if (!remember("localStorage", "picture", `${aspect} ${address}`)) {
      store.tell({ text: "This browser has no room to keep the picture, so it will be gone after a reload." });
    }
  } catch {
    store.tell({ text: `${file.name} is not a picture that this browser can read.`, isProblem: true });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

let shownUrl = "";

function show(address?: string, aspect = "1"): void {
  const { style, classList } = document.body;
  URL.revokeObjectURL(shownUrl);
  // Each of up to 1,023 tiles would otherwise parse a copy of the whole picture's text.
  shownUrl = address ? URL.createObjectURL(blobOf(address)) : "";
  style.setProperty("--picture", shownUrl && `url("${shownUrl}")`);
  style.setProperty("--picture-aspect", aspect);
  classList.toggle("pictured", address !== undefined);
}

function blobOf(dataUrl: string): Blob {
  const bytes = Uint8Array.from(atob(dataUrl.split(",")[1]), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type: "image/jpeg" });
}
