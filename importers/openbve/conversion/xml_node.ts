import { msg, parseXml, type XmlElement } from "../../../packs/mod.ts";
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
    const { root, faults } = parseXml(download.lines(file).join("\n"));
    if (root && faults.length === 0) return new XmlNode(root, file);
    report.leftOut(msg("XML files that are not well formed"), { file });
    return undefined;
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

  /** Nothing if it is absent, or outside the range. */
  number(name: string, least: number, most: number): number | undefined {
    const value = looseNumber(this.find(name)?.text);
    return value !== undefined && value >= least && value <= most ? value : undefined;
  }

  flag(name: string): boolean | undefined {
    const text = this.find(name)?.text;
    return text ? /^(true|1)$/i.test(text) : undefined;
  }
}
