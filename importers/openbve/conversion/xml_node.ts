import { MessageError, msg, parseXml, type XmlElement } from "../../../packs/mod.ts";
import type { Conversion } from "./conversion.ts";
import { looseNumber } from "./loose_number.ts";

/** An element of one of OpenBVE's XML files. Names are asked for in lower case. */
export class XmlNode {
  readonly file: string;
  readonly #element: XmlElement;

  constructor(element: XmlElement, file: string) {
    this.#element = element;
    this.file = file;
  }

  /** The root of a file. One that is not XML is reported, and gives nothing. */
  static read({ download, report }: Conversion, file: string): XmlNode | undefined {
    try {
      const { root, faults: [fault] } = parseXml(download.lines(file).join("\n"));
      if (fault) throw fault;
      return root && new XmlNode(root, file);
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      const { reason } = error;
      report.leftOut(msg("An XML file that cannot be read: {reason}", { reason }), { file });
      return undefined;
    }
  }

  get name(): string {
    return this.#element.name.toLowerCase();
  }

  get text(): string {
    return this.#element.text.trim();
  }

  get children(): XmlNode[] {
    return this.#element.children.map((child) => new XmlNode(child, this.file));
  }

  /** The element that these names lead down to. */
  find(name: string, ...deeper: readonly string[]): XmlNode | undefined {
    const child = this.children.find((each) => each.name === name);
    return deeper.length === 0 ? child : child?.find(deeper[0]!, ...deeper.slice(1));
  }

  /** Nothing if it is absent or empty. */
  textOf(name: string): string | undefined {
    return this.find(name)?.text || undefined;
  }

  /** Nothing if it is absent, or outside the range. */
  number(name: string, least: number, most: number): number | undefined {
    const value = looseNumber(this.textOf(name));
    return value !== undefined && value >= least && value <= most ? value : undefined;
  }

  flag(name: string): boolean | undefined {
    const text = this.textOf(name);
    return text ? /^(true|1)$/i.test(text) : undefined;
  }
}
