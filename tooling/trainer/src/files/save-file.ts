import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "@slidewise/launcher/replace-file";

/** Throws now what a later `saveFile` would, as far as that can be known. */
export function assertWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new Error(`${path} is a folder`);
  if (old?.isFile() === false)
    throw new Error(`${path} is a device or a pipe, and saving would replace it with a file`);
  accessSync(dirname(path), constants.W_OK);
}

/** A kill or a full disk in mid-write leaves the old file whole. */
export function saveFile(path: string, text: string): void {
  assertWritable(path);
  replaceFile(path, text);
}
