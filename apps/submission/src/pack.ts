import { brotliCompressSync, constants } from "node:zlib";

/** A long base64 literal, such as the weights. As raw bytes it compresses better. */
const BASE64_LITERAL = /(["'`])([A-Za-z0-9+/]{512,}={0,2})\1/g;
/** The name under which the unpacked program finds those literals. */
const LITERAL = "$base64";

/**
 * `pack('console.log("hi")')` is a self-extracting script in printable ASCII, valid as CommonJS and as a module.
 *
 * `program` must be a classic script, with no imports.
 */
export function pack(program: string): string {
  const blobs: Buffer[] = [];
  let offset = 0;
  const code = program.replace(BASE64_LITERAL, (literal, _, base64: string) => {
    const bytes = Buffer.from(base64, "base64");
    if (bytes.toString("base64") !== base64) return literal;
    blobs.push(bytes);
    offset += bytes.length;
    return ` ${LITERAL}(${offset - bytes.length},${offset})`;
  });
  const text = base91(smallestBrotli(Buffer.concat([...blobs, Buffer.from(code)])));
  return [
    "// Slidewise (MIT), built by `pnpm submission`: Brotli in base 91.",
    'import("node:zlib").then(z=>{let b=[],q=0,n=0,i=0,d=_=>(_=s.charCodeAt(i++))-35-(_>92),s=',
    `"${text}";`,
    "for(;s[i];)for(q|=d()+91*d()<<n,n+=13;n>7;n-=8)b.push(q),q>>=8;b=z.brotliDecompressSync(Buffer.from(b));",
    `Function("${LITERAL}",b.toString("utf8",${offset}))((f,t)=>b.toString("base64",f,t))})\n`,
  ].join("\n");
}

/** Which literal context and distance coding win depends on the weights, so a few are tried. */
function smallestBrotli(bytes: Buffer): Buffer {
  const { BROTLI_PARAM_MODE, BROTLI_PARAM_NPOSTFIX, BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING } = constants;
  const choices = [
    {},
    { [BROTLI_PARAM_MODE]: constants.BROTLI_MODE_FONT },
    { [BROTLI_PARAM_NPOSTFIX]: 1 },
    { [BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING]: 1 },
  ];
  return choices.map((params) => brotliCompressSync(bytes, { params })).reduce((a, b) => (b.length < a.length ? b : a));
}

/** 13 bits in two characters from `#` to `~` but the backslash: 81% payload, against base64's 75%. */
function base91(bytes: Uint8Array): string {
  const digit = (value: number): string => String.fromCharCode(value + (value < 57 ? 35 : 36));
  let text = "";
  for (let bit = 0; bit < 8 * bytes.length; bit += 13) {
    const at = bit >> 3;
    const value = ((bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) >> (bit & 7)) & 0x1fff;
    text += digit(value % 91) + digit(Math.floor(value / 91));
  }
  return text;
}
