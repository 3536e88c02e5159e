import { messageOf } from "../model/message.ts";
import type { RecordView } from "../model/state.ts";
import type { Link } from "./fields.ts";
import { readVersion1 } from "./version-1.ts";
import { readVersion2, writeVersion2 } from "./version-2.ts";

/** Links outlive releases: a change of meaning takes a new version, and the old readers stay. */
const READERS = new Map([
  ["1", readVersion1],
  ["2", readVersion2],
]);

/** What a sentence, a mail or Markdown puts after a link, as it is or as a browser escapes it. No link ends in one. */
const PUNCTUATION = /(?:[.,;:!?*~'"`>)\]}’”»。]|%(?:22|27|29|2C|3E|5D|60|7D|E2%80%9[9D]|C2%BB|E3%80%82)){1,6}$/i;

/** It is all in the fragment, which a browser sends to no server. */
export function encodeLink(view: RecordView): string {
  return `#${writeVersion2(view)}`;
}

/** Throws an error that a user can read. */
export function decodeLink(fragment: string): Link {
  try {
    const fields = new URLSearchParams(fragment.replace(/^#/, "").replace(PUNCTUATION, ""));
    const version = fields.get("v");
    if (!version) throw new Error("it has no version, so it may have been cut short");
    const read = READERS.get(version);
    if (!read) throw new Error(`it is of version ${version.slice(0, 20)}, and this page reads 1 to ${READERS.size}`);
    return read(fields);
  } catch (error) {
    throw new Error(`This link cannot be opened: ${messageOf(error)}.`);
  }
}

/** The fragment of a text that is a link, as a mail or a chat may have wrapped, quoted or ended it. */
export function linkIn(text: string): string | undefined {
  const link = text.trim().replace(/^[<([{"'`*‘“«]{1,3}/, "");
  const isAddress = /^(https?|file):\/\/\S*(#[^#]*)?$/i.test(link);
  if (!isAddress && !/^(\S*#)?v=\d+&/.test(link)) return undefined;
  const fragment = isAddress && !link.includes("#") ? "" : link.slice(link.indexOf("#") + 1);
  return fragment.replace(/\s/g, "").replace(PUNCTUATION, "");
}
