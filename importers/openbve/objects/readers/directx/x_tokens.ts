/** Both forms of a DirectX file, as one stream of tokens. Separators carry no meaning, and are dropped. */
import { FileError, msg } from "../../../../../packs/mod.ts";

export type XToken = number | "{" | "}" | { readonly name: string } | { readonly text: string };

/** A comment or a GUID; a string; a number, with the `1.#IND` of old exporters; a name; a brace. */
const TEXT_TOKEN =
  /(?:\/\/|#).*|<[^<>\n]*>|"([^"\n]*)"|([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:#\w+)?(?![\w.])|([^\s{};,"<>]+)|([{}])/gi;

export function* textTokens(source: string): Generator<XToken> {
  for (const [, text, number, name, brace] of source.matchAll(TEXT_TOKEN)) {
    if (number !== undefined) yield Number(number);
    else if (text !== undefined) yield { text: text.replaceAll("\\\\", "\\") };
    else if (name !== undefined) yield { name };
    else if (brace !== undefined) yield brace as "{" | "}";
  }
}

const BINARY = {
  name: 1,
  string: 2,
  integer: 3,
  guid: 5,
  integers: 6,
  floats: 7,
  open: 10,
  close: 11,
  template: 31,
};
const GUID_BYTES = 16;

export function* binaryTokens(
  bytes: Uint8Array,
  floatBytes: 4 | 8,
  decode: (bytes: Uint8Array) => string,
): Generator<XToken> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  const take = (length: number): number => {
    if (at + length > bytes.length) throw new FileError(msg("it is cut short"));
    return (at += length) - length;
  };
  const integer = (): number => view.getUint32(take(4), true);
  const float = (): number =>
    floatBytes === 4 ? view.getFloat32(take(4), true) : view.getFloat64(take(8), true);
  const text = (): string => decode(bytes.subarray(take(integer()), at));

  while (at + 2 <= bytes.length) {
    const kind = view.getUint16(take(2), true);
    if (kind === BINARY.name) yield { name: text() };
    else if (kind === BINARY.string) yield { text: text() };
    else if (kind === BINARY.integer) yield integer();
    else if (kind === BINARY.guid) take(GUID_BYTES);
    else if (kind === BINARY.open) yield "{";
    else if (kind === BINARY.close) yield "}";
    else if (kind === BINARY.template) yield { name: "template" };
    else if (kind === BINARY.integers || kind === BINARY.floats) {
      for (let left = integer(); left > 0; left--) {
        yield kind === BINARY.floats ? float() : integer();
      }
    }
  }
}
