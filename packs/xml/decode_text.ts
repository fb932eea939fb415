export interface DecodedText {
  readonly text: string;
  /** Set when the encoding had to be guessed, with the first character that depends on the guess. */
  readonly doubt?: { readonly message: string; readonly offset: number };
}

function sniffWideOrMarked(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = new TextDecoder("windows-1252").decode(bytes.subarray(0, 1024));
  return /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']\s*([^"'\s]+)/i.exec(head)?.[1];
}

/** Names that Windows and Java give to encodings, which the web knows by others. */
const OTHER_LABELS: readonly (readonly [RegExp, string])[] = [
  [/^(?:cp|win|ms)-?(125\d|874)$/i, "windows-$1"],
  [/^latin-/i, "latin"],
  [/^(cp|ms|windows)-?932$/i, "shift_jis"],
  [/^(cp|ms|windows)-?936$/i, "gbk"],
  [/^(cp|ms)-?949$/i, "euc-kr"],
  [/^(cp|ms|windows)-?950$/i, "big5"],
];

function decoderFor(label: string): TextDecoder | undefined {
  try {
    return new TextDecoder(
      OTHER_LABELS.reduce((name, [pattern, known]) => name.replace(pattern, known), label),
    );
  } catch {
    return undefined;
  }
}

/** Text from a file's bytes: by its mark, else by its declaration, else UTF-8 or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = sniffWideOrMarked(bytes);
  if (marked && marked !== "utf-8") return { text: new TextDecoder(marked).decode(bytes) };

  // A declaration that could be read a byte at a time is wrong if it says UTF-16.
  const declared = marked ? undefined : declaredEncoding(bytes);
  const decoder = declared === undefined ? undefined : decoderFor(declared);
  if (decoder && !decoder.encoding.startsWith("utf-")) return { text: decoder.decode(bytes) };

  const unknown = declared !== undefined && !decoder ? declared : undefined;
  const doubtLabel = (text: string, used: string): DecodedText["doubt"] => ({
    message:
      `The encoding "${unknown}" is not supported, so the file was read as ${used}. Save it as UTF-8`,
    offset: text.indexOf(unknown!),
  });
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { text, doubt: unknown === undefined ? undefined : doubtLabel(text, "UTF-8") };
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes.subarray(marked ? 3 : 0));
    if (unknown !== undefined) return { text, doubt: doubtLabel(text, "Windows-1252") };
    const message = "The file is not valid UTF-8, so it was read as Windows-1252. " +
      "Save it as UTF-8, or name its encoding in the <?xml?> line";
    return { text, doubt: { message, offset: text.search(/\P{ASCII}/u) } };
  }
}
