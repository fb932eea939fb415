import { type ValidationError, XMLValidator } from "fast-xml-parser";
import { nearestName } from "../diagnostics/nearest_name.ts";
import { quoted } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import { faultInMarkup } from "./fault_in_markup.ts";
import { parseElements, type XmlElement } from "./parse_elements.ts";
import { tagAt } from "../tags/tag_at.ts";
import { XmlFault } from "./xml_fault.ts";

type Span = readonly [from: number, to: number];

interface Mistake {
  readonly fault: XmlFault;
  /** What to blank out to look for the next. Without it, whatever follows would be only an echo. */
  readonly spans?: readonly Span[];
}

/**
 * The validator minds what the format forgives: letter case, a raw `&`, an odd kind of space, and no
 * space between attributes. Each is replaced by as many characters, so that places stay true.
 */
function forgiven(body: string): string {
  return body.replaceAll("İ", "I").toLowerCase()
    .replaceAll("<![cdata[", "<![CDATA[")
    .replaceAll("&", "+")
    .replace(/[^\S \t\r\n]/g, " ")
    .replace(/[^"'=\s](["'])(?=[a-z][\w:-]*\s*=)/g, "$1 ");
}

const BARE_TAG = String.raw`<[\w\s-]+(?:=""[\w\s-]*){0,20}`;
/** An element that holds at most a few empty ones, if the very same text follows it. */
const REPEATED = new RegExp(
  String.raw`(${BARE_TAG}(?:/>|>(?:\s*${BARE_TAG}/>){0,9}\s*</[\w-]+>))\s*(?=\1)`,
  "g",
);

/**
 * Without its plain values, and then without repeats, within parents and of parents. Most of a large
 * file goes, so the validator is quick to pass it; but any mistake stays.
 */
function abridged(body: string): string {
  return body.replace(/="[^"'<>=]+"/g, '=""').replace(REPEATED, "").replace(REPEATED, "");
}

/** Its lines end only at a line feed. */
function offsetOf(body: string, { line, col = 1 }: ValidationError["err"]): number {
  let lineFrom = 0;
  for (let passed = 1; passed < line; passed++) lineFrom = body.indexOf("\n", lineFrom) + 1;
  return lineFrom + col - 1;
}

/** The elements that have begun before an offset and not ended, innermost first. */
function openAt(body: string, offset: number): XmlElement[] {
  const open: XmlElement[] = [];
  let last = parseElements(body.slice(0, offset)).at(-1);
  for (; last && last.end === undefined; last = last.children.at(-1)) open.unshift(last);
  return open;
}

function faultAtEndOfFile(body: string): XmlFault {
  const [innermost] = openAt(body, body.length);
  if (!innermost) return faultInMarkup(body, body.lastIndexOf("<"));
  return new XmlFault(
    innermost.offset,
    msg("<{tag}> is not closed: expected </{tag}> or /> before the end of the file", {
      tag: innermost.name,
    }),
  );
}

function faultOutsideRoot(body: string, offset: number): XmlFault {
  const found = quoted(body.slice(offset, offset + 40).trimEnd());
  return new XmlFault(offset, msg("Expected XML, found {found} outside any element", { found }));
}

/** The start tag that an offset is in. A raw `<` in one of its values is passed over. */
function startTagRound(body: string, offset: number): number {
  const nearest = body.lastIndexOf("<", offset - 1);
  const first = body.indexOf("<", body.lastIndexOf(">", nearest));
  return first < nearest && tagAt(body, first).attributesTo > nearest ? first : nearest;
}

/** For an element that begins after the root has ended. */
export function faultAfterRoot(body: string, offset: number): XmlFault {
  const values = { tag: tagAt(body, offset).name, root: tagAt(body, body.indexOf("<")).name };
  return new XmlFault(
    offset,
    msg("<{tag}> stands after the end of <{root}>, which must hold everything", values),
  );
}

function spanOfTag(body: string, offset: number): Span {
  return [offset, body.indexOf(">", tagAt(body, offset).attributesTo) + 1];
}

function mistakeInEndTag(body: string, offset: number): Mistake {
  const { name: found } = tagAt(body, offset);
  if (!/^\s*>/.test(body.slice(offset + 2 + found.length))) {
    const reason = msg("The tag </{tag}> is not finished: expected >", { tag: found });
    return { fault: new XmlFault(offset, reason) };
  }
  const [innermost, ...outer] = openAt(body, offset);
  const endTag = spanOfTag(body, offset);
  if (innermost) {
    const values = { tag: innermost.name, found };
    const startTag = spanOfTag(body, innermost.offset);
    if (outer.some(({ name }) => name.toLowerCase() === found.toLowerCase())) {
      const reason = msg(
        "<{tag}> is not closed: expected </{tag}> or /> before </{found}>",
        values,
      );
      return { fault: new XmlFault(innermost.offset, reason), spans: [startTag] };
    }
    if (nearestName(found, [innermost.name])) {
      const fault = new XmlFault(offset, msg("Expected </{tag}>, found </{found}>", values));
      return { fault, spans: outer.length > 0 ? [startTag, endTag] : undefined };
    }
  }
  const reason = msg("</{tag}> closes nothing: no <{tag}> is open here", { tag: found });
  return { fault: new XmlFault(offset, reason), spans: innermost && [endTag] };
}

/** If it is plain where the tag ends, it can do without its attributes. */
function mistakeInStartTag(body: string, offset: number): Mistake {
  const from = offset + 1 + tagAt(body, offset).name.length;
  const length = /^\s[^<>]*?(?=\/?>)/.exec(body.slice(from))?.[0].length;
  return {
    fault: faultInMarkup(body, offset),
    spans: length ? [[from, from + length]] : undefined,
  };
}

/** The validator's own words are only English, and for some mistakes its place is 1:1. */
function mistakeOf(body: string, error: ValidationError["err"]): Mistake {
  const offset = offsetOf(body, error);
  if (/^(Unclosed tag|Invalid '|Start tag)/.test(error.msg)) {
    return { fault: faultAtEndOfFile(body) };
  }
  if (/^(Extra text|char )/.test(error.msg)) return { fault: faultOutsideRoot(body, offset) };
  if (/^(Expected closing|Closing tag)/.test(error.msg)) {
    return mistakeInEndTag(body, body.lastIndexOf("</", offset));
  }
  const from = startTagRound(body, offset);
  if (error.msg.startsWith("Multiple")) return { fault: faultAfterRoot(body, from) };
  if (body.startsWith("</", from)) return mistakeInEndTag(body, from);
  return error.code === "InvalidAttr"
    ? mistakeInStartTag(body, from)
    : { fault: faultInMarkup(body, from) };
}

function firstMistake(body: string): Mistake | undefined {
  const verdict = XMLValidator.validate(forgiven(body));
  try {
    return verdict === true ? undefined : mistakeOf(body, verdict.err);
  } catch (fault) {
    // Asked which elements were open, the parser met an earlier one.
    if (fault instanceof XmlFault) return { fault };
    throw fault;
  }
}

/** Where a body is not well formed. The validator stops at a mistake, so each takes one more pass. */
export function* markupFaults(body: string): Generator<XmlFault, undefined> {
  if (XMLValidator.validate(forgiven(abridged(body))) === true) return;
  let mended = body;
  for (let mistake = firstMistake(mended); mistake; mistake = firstMistake(mended)) {
    yield mistake.fault;
    if (!mistake.spans) return;
    for (const [from, to] of mistake.spans) {
      mended = mended.slice(0, from) + " ".repeat(to - from) + mended.slice(to);
    }
  }
}
