import { folderOf, joinPath } from "../../../packs/mod.ts";
import type { Bundle, BundlePath } from "../survey/bundle.ts";

const TELLS_OF_IT =
  /read.?(me|first)|licen[sc]e|^copying|^copyright|credit|^authors?\b|^terms|^notice|liesmich|lisez|leggimi|l[eé]+ame|leia.?me|olvas|czytaj|ctime|^package\.xml$/i;
const DOCUMENT = /^[^.]*$|\.(txt|md|html?|rtf|pdf|docx?|odt)$|^package\.(xml|png)$/i;
/** A readme in Japanese, Korean or Chinese has a name in that language. */
const IN_ANOTHER_SCRIPT = /[^\P{L}\p{Script=Latin}].*\.txt$/iu;

/** These alone are taken from a shared folder, where `credit card.pdf` is none of the route's. */
const SURELY_OF_IT = /^(read.?me|licen[sc]e|copying|credits)(\.(txt|md))?$/i;

function isPaper(name: string, { isShared }: Bundle): boolean {
  if (isShared) return SURELY_OF_IT.test(name);
  return DOCUMENT.test(name) &&
    (TELLS_OF_IT.test(name) || IN_ANOTHER_SCRIPT.test(name) || /^package\./i.test(name));
}

function depthOf({ path }: BundlePath): number {
  return path.split("/").length;
}

/** The readmes, licences and package files in the folders round the files that were used. The outermost come first. */
export function findPapers(used: Iterable<BundlePath>): BundlePath[] {
  const folders = new Map<Bundle, Set<string>>();
  const files = new Set(used);
  for (const { bundle, path } of files) {
    if (bundle.wrapper) files.add(bundle.wrapper);
    const own = folders.get(bundle) ?? folders.set(bundle, new Set([""])).get(bundle)!;
    for (let folder = folderOf(path); !own.has(folder); folder = folderOf(folder)) own.add(folder);
  }
  return [...folders].flatMap(([bundle, own]) =>
    [...own].flatMap((folder) =>
      bundle.files.list(folder).filter(({ name, kind }) => kind === "file" && isPaper(name, bundle))
        .map(({ name }) => ({ bundle, path: joinPath(folder, name) }))
    ).sort((a, b) => depthOf(a) - depthOf(b) || (a.path < b.path ? -1 : 1))
  );
}
