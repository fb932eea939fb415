import { parseXml } from "../../../packs/mod.ts";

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
  const base = root?.name.toLowerCase() === "openbve" ? root.children[0] : undefined;
  const childOf = (parent: typeof root, wanted: string): typeof root =>
    parent?.children.find(({ name }) => name.toLowerCase() === wanted);
  const textOf = (parent: typeof root, wanted: string): string | undefined =>
    childOf(parent, wanted)?.text.replaceAll("\\r\\n", "\n").trim() || undefined;
  return base && {
    name: textOf(base, "name"),
    author: textOf(base, "author"),
    version: textOf(base, "packageversion"),
    website: textOf(base, "website"),
    description: textOf(base, "description"),
    needs: childOf(base, "dependancies")?.children.flatMap((each) => textOf(each, "name") ?? []) ??
      [],
  };
}
