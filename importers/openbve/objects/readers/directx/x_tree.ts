import { FileError, LIMITS, msg } from "../../../../../packs/mod.ts";
import type { ObjectFile } from "../../source/object_file.ts";
import { unpackMszip } from "./unpack_mszip.ts";
import { binaryTokens, textTokens, type XToken } from "./x_tokens.ts";

/** A block of a DirectX file, such as `Mesh hull { … }`. */
export interface XBlock {
  /** In lower case. */
  readonly type: string;
  readonly numbers: number[];
  readonly texts: string[];
  /** Among them are the earlier blocks that it names, as in `{ paint }`. */
  readonly children: XBlock[];
}

/** Such as `xof 0303txt 0032`, perhaps after a byte order mark. */
const HEADER = /^[^x]{0,3}xof \d{4}(txt |bin |tzip|bzip)00(32|64)/;

function tokensOf(file: ObjectFile): Iterable<XToken> {
  const bytes = file.bytes();
  const [header, form = "", floatBits] =
    HEADER.exec(String.fromCharCode(...bytes.subarray(0, 20))) ?? [];
  if (!header) throw new FileError(msg("it does not begin as a DirectX object does"));
  const rest = bytes.subarray(header.length);
  const body = form.endsWith("zip") ? unpackMszip(rest) : rest;
  return form.startsWith("t")
    ? textTokens(file.decode(body))
    : binaryTokens(body, floatBits === "64" ? 8 : 4, (name) => file.decode(name));
}

function emptyBlock(type: string): XBlock {
  return { type: type.toLowerCase(), numbers: [], texts: [], children: [] };
}

/** The whole file as one block. Templates are blocks like any other, which nothing reads. */
export function readXTree(file: ObjectFile): XBlock {
  const open = [{ block: emptyBlock(""), name: "" }];
  const named = new Map<string, XBlock>();
  let words: string[] = [];
  for (const token of tokensOf(file)) {
    const { block, name } = open.at(-1)!;
    if (typeof token === "number") {
      // A block's name may be a number.
      if (words.length === 1 || (block.type === "" && open.length > 1)) words.push(String(token));
      block.numbers.push(token);
    } else if (token === "{") {
      const [type = "", ...label] = words;
      if (open.push({ block: emptyBlock(type), name: label.join(" ") }) > LIMITS.nesting) {
        throw new FileError(
          msg("its blocks are nested more than {limit} deep", { limit: LIMITS.nesting }),
        );
      }
      words = [];
    } else if (token === "}") {
      const child = block.type === "" ? named.get(words.join(" ")) : block;
      words = [];
      if (open.length === 1) continue;
      open.pop();
      if (child) open.at(-1)!.block.children.push(child);
      if (name !== "") named.set(name, block);
    } else if ("name" in token) words.push(token.name);
    else block.texts.push(token.text);
  }
  // A file that lacks its last braces still has all that they would close.
  open.forEach(({ block }, depth) => open[depth - 1]?.block.children.push(block));
  return open[0]!.block;
}
