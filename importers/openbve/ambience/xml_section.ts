import type { XmlElement } from "../../../packs/mod.ts";

/** An element of one of OpenBVE's XML files, whose names are in any letter case. */
export class XmlSection {
  readonly #element: XmlElement;

  constructor(element: XmlElement) {
    this.#element = element;
  }

  get name(): string {
    return this.#element.name.toLowerCase();
  }

  child(name: string): XmlSection | undefined {
    const child = this.#element.children.find((each) => each.name.toLowerCase() === name);
    return child && new XmlSection(child);
  }

  text(name: string): string | undefined {
    const child = this.child(name);
    return (child && child.#element.text.trim()) || undefined;
  }
}
