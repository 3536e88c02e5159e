import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** `decodeText(bytes)` reads UTF-8, or UTF-16 with a byte order mark. A string is returned as it is. */
export function decodeText(input: string | Uint8Array): string {
  return typeof input === "string" ? input : legacyHookDecode(input);
}

/** The same, piece by piece. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** A line without the marks, wide digits and typographic signs that editors put in. */
export function plainLine(line: string): string {
  if (/^[\t -~]*$/.test(line)) return line;
  return line
    .replace(/[\uFEFF\u200B-\u200F\u2060]/g, "")
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’“”]/g, '"')
    .replace(/[│┃║]/g, "|")
    .replaceAll("×", "x");
}
