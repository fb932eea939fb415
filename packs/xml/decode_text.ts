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

function decoderFor(label: string): TextDecoder | undefined {
  try {
    return new TextDecoder(
      label.replace(/^cp-?(125\d)$/i, "windows-$1").replace(/^latin-/i, "latin"),
    );
  } catch {
    return undefined;
  }
}

/** Text from a file's bytes: by its mark, else by its declaration, else UTF-8 or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = sniffWideOrMarked(bytes);
  if (marked) return { text: new TextDecoder(marked).decode(bytes) };

  // A declaration that could be read a byte at a time is wrong if it says UTF-16.
  const declared = declaredEncoding(bytes);
  const decoder = declared === undefined ? undefined : decoderFor(declared);
  if (decoder && !decoder.encoding.startsWith("utf-")) return { text: decoder.decode(bytes) };

  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (declared === undefined || decoder) return { text };
    const message = `The encoding "${declared}" is not known, so the file was read as UTF-8`;
    return { text, doubt: { message, offset: text.indexOf(declared) } };
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes);
    const message = "The file is not valid UTF-8, so it was read as Windows-1252. " +
      "Save it as UTF-8, or name its encoding in the <?xml?> line";
    return { text, doubt: { message, offset: text.search(/\P{ASCII}/u) } };
  }
}
