import { parseXml } from "../../../packs/mod.ts";
import { XmlNode } from "../conversion/xml_node.ts";

/** What the `package.xml` of an OpenBVE package says of it. */
export interface PackageFacts {
  readonly name?: string;
  readonly author?: string;
  readonly version?: string;
  readonly website?: string;
  readonly description?: string;
  /** The names of the packages that it cannot do without. */
  readonly needs: readonly string[];
}

/** Nothing if it is another program's file of that name. */
export function readPackage(text: string): PackageFacts | undefined {
  const { root } = parseXml(text);
  const document = root && new XmlNode(root, "package.xml");
  const base = document?.name === "openbve" ? document.children[0] : undefined;
  const textOf = (parent: XmlNode, wanted: string): string | undefined =>
    parent.find(wanted)?.text.replaceAll("\\r\\n", "\n").trim() || undefined;
  return base && {
    name: textOf(base, "name"),
    author: textOf(base, "author"),
    version: textOf(base, "packageversion"),
    website: textOf(base, "website"),
    description: textOf(base, "description"),
    needs: base.find("dependancies")?.children.flatMap((each) => textOf(each, "name") ?? []) ?? [],
  };
}
