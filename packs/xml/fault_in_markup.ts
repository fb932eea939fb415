import { quoted } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import { tagAt } from "../tags/tag_at.ts";
import { XmlFault } from "./xml_fault.ts";

const SHOWN_CHARACTERS = 200;
const START_TAG = /^<[\p{L}_:][\p{L}\p{N}\p{M}_:.-]*(?:[\s</>]|$)/u;

const NOT_CLOSED = [
  ["<!--", msg("This comment is not closed: expected -->")],
  ["<![CDATA[", msg("This CDATA section is not closed: expected ]]>")],
  ["<?", msg("This declaration is not closed: expected ?>")],
  ["<!DOCTYPE", msg("Expected one DOCTYPE, before the first element and closed by >")],
] as const;

/** `rest` is what follows a start tag's last sound attribute. */
function describeRest(tag: string, rest: string): Message {
  const [, attribute, value] = /^([^\s=<>"']+)\s*=\s*([^\s/>]*)/.exec(rest) ?? [];
  if (attribute === undefined || value === undefined) {
    const found = quoted(rest.split(/\s/)[0]!);
    return msg('Expected name="value", > or /> in <{tag}>, found {found}', { tag, found });
  }
  if (/^["']/.test(value)) {
    return msg("The value of {attribute} has no closing quote", { attribute });
  }
  const values = { attribute, found: quoted(value) };
  return /^[“”„‘’]/.test(value)
    ? msg(
      'The value of {attribute} needs straight quotes, not curly ones: expected {attribute}="…", found {found}',
      values,
    )
    : msg('The value of {attribute} needs quotes: expected {attribute}="…", found {found}', values);
}

function faultInStartTag(text: string, offset: number): XmlFault {
  const { name: tag, attributes, attributesTo } = tagAt(text, offset);
  const seen = new Set<string>();
  for (const { name, nameFrom } of attributes) {
    const attribute = name.toLowerCase();
    if (seen.has(attribute)) {
      return new XmlFault(nameFrom, msg("<{tag}> has {attribute} twice", { tag, attribute }));
    }
    if (!START_TAG.test(`<${name}`)) return new XmlFault(nameFrom, describeRest(tag, name));
    seen.add(attribute);
  }
  const last = attributes.at(-1);
  // Such a value has run on to the quote that opens the next.
  if (last && last.raw.trimEnd().endsWith("=")) {
    const values = { attribute: last.name };
    return new XmlFault(
      last.nameFrom,
      msg("The value of {attribute} has no closing quote", values),
    );
  }
  const restFrom = text.length - text.slice(attributesTo).trimStart().length;
  const rest = text.slice(restFrom, restFrom + SHOWN_CHARACTERS);
  return rest === "" || rest.startsWith("<")
    ? new XmlFault(offset, msg("The tag <{tag}> is not finished: expected > or />", { tag }))
    : new XmlFault(restFrom, describeRest(tag, rest));
}

/** Puts into an author's words what is wrong with the markup at `offset`, which the library refused. */
export function faultInMarkup(text: string, offset: number): XmlFault {
  const markup = text.slice(offset, offset + SHOWN_CHARACTERS);
  const unclosed = NOT_CLOSED.find(([opening]) => markup.startsWith(opening));
  if (unclosed) return new XmlFault(offset, unclosed[1]);
  if (START_TAG.test(markup)) return faultInStartTag(text, offset);
  const found = quoted(markup.slice(0, 20).split(/[\r\n]/)[0]!);
  return new XmlFault(
    offset,
    msg("Expected a tag, found {found}. In text, write < as &lt;", { found }),
  );
}
