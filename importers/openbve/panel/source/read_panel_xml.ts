import { MessageError, msg, parseXml, type XmlElement } from "../../../../packs/mod.ts";
import { PanelSection } from "./panel_section.ts";
import { requireRoom } from "./require_room.ts";

/** The `<Panel>` or `<PanelAnimated>` of a `panel.xml`. Throws a `MessageError` if it has neither. */
export function readPanelXml(lines: readonly string[], file: string): PanelSection {
  const text = lines.join("\n");
  const { root, faults } = parseXml(text);
  let count = 0;
  let line = 1;
  let counted = 0;

  /** Elements are met in the order of the text. */
  function lineAt(offset: number): number {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return line;
  }

  function sectionOf({ name, offset, children }: XmlElement): PanelSection {
    const section = new PanelSection(name.toLowerCase(), { file, line: lineAt(offset) });
    requireRoom(++count);
    for (const child of children) {
      if (child.children.length > 0) section.children.push(sectionOf(child));
      else section.values.set(child.name.toLowerCase(), child.text.trim());
    }
    return section;
  }

  if (faults[0]) {
    const { offset, reason } = faults[0];
    throw new MessageError(msg("at line {line}: {reason}", { line: lineAt(offset), reason }));
  }
  const panel = root?.children.find(({ name }) => /^panel(animated)?$/i.test(name));
  if (!panel) throw new MessageError(msg("it has no <Panel> and no <PanelAnimated>"));
  return sectionOf(panel);
}
