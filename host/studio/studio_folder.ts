import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import type { Project, ProjectFile } from "../../packs/edit/mod.ts";
import {
  type Compilation,
  compilePack,
  decodeText,
  FileError,
  isClutter,
  LIMITS,
  openPack,
  type PackFiles,
  quoted,
  walkFiles,
} from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { assetOf, worldFileOf } from "../server/site_files.ts";
import { exists } from "../store/disk.ts";
import { folderFiles } from "../store/folder_files.ts";
import type { FoundPack } from "../store/library.ts";
import { type LoadedWorld, type LoadOptions, loadWorld } from "../store/load_world.ts";
import { contains } from "../store/paths.ts";
import { saveText } from "../store/save_text.ts";

const EDITABLE = /\.(xml|lua|html)$/i;

function versionOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}

function fileOf(path: string, bytes: Uint8Array | undefined): ProjectFile {
  return bytes
    ? { path, text: decodeText(bytes).text, version: versionOf(bytes) }
    : { path, text: "", version: "" };
}

/** A pack's folder, as the studio reads and writes it. It writes nowhere else. */
export class StudioFolder {
  readonly root: string;
  /** The packs that ship do not change, so each is read once. */
  readonly #builtIn = new Map<string, Compilation>();
  /** The last that could be played. */
  #shown: LoadedWorld | undefined;
  /** A page may have outlived an earlier server, and this one has yet to learn which files to serve. */
  #hasRead = false;

  constructor(folder: string) {
    this.root = Deno.realPathSync(folder);
  }

  /** The world is made from the very bytes that are listed, however the folder changes meanwhile. */
  async project(known: string | undefined, options: LoadOptions): Promise<Project | undefined> {
    const disk = folderFiles(this.root);
    const [texts, stamps] = [new Map<string, Uint8Array>(), new Map<string, unknown>()];
    for (const { path } of walkFiles(disk).filter(({ kind }) => kind === "file")) {
      try {
        const { size, mtime } = Deno.statSync(join(this.root, path));
        if (EDITABLE.test(path) && size <= LIMITS.xmlFileBytes) texts.set(path, disk.read(path));
        if (!/\.(xml|lua)$/i.test(path)) stamps.set(path, [size, mtime]);
      } catch (error) {
        // An editor's temporary file is gone as soon as it is seen.
        if (!(error instanceof FileError || error instanceof Deno.errors.NotFound)) throw error;
      }
    }
    const listed = Array.from(texts, ([path, bytes]) => fileOf(path, bytes)).sort((a, b) =>
      a.path < b.path ? -1 : 1
    );
    const assetsVersion = versionOf(JSON.stringify([...stamps]));
    const version = versionOf(assetsVersion + listed.map((file) => file.path + file.version));
    if (version === known && this.#hasRead) return undefined;
    this.#hasRead = true;
    const files: PackFiles = { ...disk, read: (path) => texts.get(path) ?? disk.read(path) };
    const pack: FoundPack = {
      ...openPack(files, basename(this.root)),
      origin: "path",
      path: this.root,
      label: this.root,
    };
    const loaded = await loadWorld(pack, { scripts: true, compile: this.#compile, ...options });
    if (loaded.railway) this.#shown = loaded;
    return {
      ...worldFileOf(loaded),
      id: pack.manifest.id,
      title: pack.manifest.title,
      files: listed,
      assets: [...stamps.keys()],
      assetsVersion,
      version,
    };
  }

  asset(file: string): Uint8Array | undefined {
    return this.#shown?.usedFiles.has(file) ? assetOf(this.#shown.found, file) : undefined;
  }

  /** Writes nothing if the file is no longer at `version`. With no `text` it is removed. Either way it gives the file as it now is. */
  save(
    path: string,
    text: string | undefined,
    version: string,
  ): { isSaved: boolean; file: ProjectFile } {
    try {
      const target = this.#targetOf(path);
      const read = (): Uint8Array | undefined =>
        exists(target) ? Deno.readFileSync(target) : undefined;
      const old = read();
      if (fileOf(path, old).version !== version) return { isSaved: false, file: fileOf(path, old) };
      saveText(target, text);
      return { isSaved: true, file: fileOf(path, read()) };
    } catch (error) {
      throw new InputError(`Cannot write ${quoted(path)}: ${reasonOf(error)}`);
    }
  }

  readonly #compile = (pack: FoundPack): Compilation => {
    const compilation = (pack.origin === "built-in" && this.#builtIn.get(pack.path)) ||
      compilePack(pack);
    if (pack.origin === "built-in") this.#builtIn.set(pack.path, compilation);
    return compilation;
  };

  /** Where a path really leads, which must be inside. Its folders are made. */
  #targetOf(path: string): string {
    const names = path.split("/");
    if (
      !EDITABLE.test(path) ||
      names.some((name) => name === "" || isClutter(name) || /[\\:*?"<>|\p{Cc}]/u.test(name))
    ) {
      throw new Error("expected a plain name in the pack that ends in .xml, .lua or .html");
    }
    return names.reduce((folder, name) => {
      Deno.mkdirSync(folder, { recursive: true });
      const place = exists(join(folder, name))
        ? Deno.realPathSync(join(folder, name))
        : join(folder, name);
      if (!contains(this.root, dirname(place))) {
        throw new Error("it is a link that leaves the pack");
      }
      return place;
    }, this.root);
  }
}
