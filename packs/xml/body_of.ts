export interface XmlBody {
  /** With blanks for all that is left out, so that every offset is the document's. */
  readonly text: string;
  readonly rootFrom: number;
  readonly doctype?: { readonly text: string; readonly offset: number };
}

const COMMENT = String.raw`<!--(?:(?!-->)[^])*-->`;
const QUOTED = String.raw`"[^"]*"|'[^']*'`;
const SUBSET = String.raw`\[(?:[^"'<\]]|<(?!!--)|${QUOTED}|${COMMENT})*\]\s*`;
const DOCTYPE = String.raw`<!DOCTYPE\s(?:[^"'[>]|${QUOTED})*(?:${SUBSET})?>`;
const PROLOG_PART = new RegExp(String.raw`\s+|<\?[^]*?\?>|<!--[^]*?-->|(${DOCTYPE})`, "giy");
/** More could overflow the stack of a regular expression. */
const LONGEST_PROLOG = 1_000_000;
/** Between tags, and not within one. */
const INSTRUCTION = /<\?(?<=>[^<]*<\?)[^<]*?\?>/g;
const XML_1_1 = /^\s*<\?xml\s+version\s*=\s*["']1\.1/;

/** Old editors leave a Ctrl-Z or zeros after the last line. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && "\0\x1a \t\r\n".includes(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/**
 * A xml as fast-xml-parser is given it. The library refuses blank lines before the declaration,
 * a DOCTYPE that names an outside entity, and an instruction with an apostrophe, so it sees none.
 */
export function bodyOf(xml: string): XmlBody {
  let rootFrom = 0;
  let doctype: XmlBody["doctype"];
  for (const part of xml.slice(0, LONGEST_PROLOG).matchAll(PROLOG_PART)) {
    if (part[1]) doctype ??= { text: part[1], offset: part.index };
    rootFrom += part[0].length;
  }
  const elements = withoutPadding(xml.slice(rootFrom))
    .replace(INSTRUCTION, ({ length }) => " ".repeat(length));
  // XML 1.1 has two more kinds of line end.
  const lines = XML_1_1.test(xml) ? elements.replace(/[\u0085\u2028]/g, "\n") : elements;
  return { text: " ".repeat(rootFrom) + lines, rootFrom, doctype };
}
