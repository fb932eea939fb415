import { didYouMean } from "../diagnostics/nearest_name.ts";
import { type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { FileFinder } from "../files/file_finder.ts";
import type { PackFiles } from "../files/pack_files.ts";
import { type Message, msg } from "../messages/mod.ts";
import type { AssetKind, AssetReference } from "../schema/declare.ts";

/** A file that XML names, and the first place that names it. */
export interface AssetUse {
  readonly path: string;
  readonly holds: AssetKind;
  readonly place: SourceLocation;
  readonly attribute: string;
}

/** What follows when a file cannot be had. */
export const CONSEQUENCE: Readonly<Record<AssetKind, Message>> = {
  mesh: msg("a placeholder stands in"),
  texture: msg("a placeholder stands in"),
  script: msg("it is left out"),
  sound: msg("it is silent"),
  document: msg("it is left out"),
  video: msg("it is left out"),
};

const ASSET_NAMES: Readonly<Record<AssetKind, (path: string) => Message>> = {
  mesh: (path) => msg("The mesh {path}", { path }),
  texture: (path) => msg("The texture {path}", { path }),
  script: (path) => msg("The script {path}", { path }),
  sound: (path) => msg("The sound {path}", { path }),
  document: (path) => msg("The document {path}", { path }),
  video: (path) => msg("The video {path}", { path }),
};

/** The subject of a message about a file. */
export function describeAsset(kind: AssetKind, path: string): Message {
  return ASSET_NAMES[kind](quoted(path));
}

/** Resolves the paths in a pack's XML, and remembers what they led to. */
export class AssetFinder {
  readonly #finder: FileFinder;
  readonly uses = new Map<string, AssetUse>();
  readonly #packId: string;
  readonly #problems: Problems;

  constructor(files: PackFiles, packId: string, problems: Problems) {
    this.#finder = new FileFinder(files);
    this.#packId = packId;
    this.#problems = problems;
  }

  find(written: string, folder: string, use: Omit<AssetUse, "path">): AssetReference {
    const { holds, place, attribute } = use;
    const finding = this.#finder.find(written, folder);
    if (finding.kind === "found") {
      const key = `${holds} ${finding.path}`;
      if (!this.uses.has(key)) this.uses.set(key, { ...use, path: finding.path });
      return { written, file: `${this.#packId}/${finding.path}` };
    }
    if (finding.kind === "outside") {
      const message = msg(
        "The path {path} leaves the pack: expected a file inside it, relative to this one",
        { path: quoted(written) },
      );
      this.#problems.error(place, message, attribute);
    } else {
      const missing = msg("{subject} is not in the pack, so {consequence}", {
        subject: describeAsset(holds, written),
        consequence: CONSEQUENCE[holds],
      });
      const nearest = finding.nearest?.();
      this.#problems.warn(place, didYouMean(missing, nearest && quoted(nearest)), attribute);
    }
    return { written };
  }
}
