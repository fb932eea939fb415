import { decodeText, FileFinder, type PackFiles } from "../../../packs/mod.ts";

/** A folder or an archive of OpenBVE content. Paths use `/`, and nothing outside it can be reached. */
export class Download {
  readonly files: PackFiles;
  readonly #finder: FileFinder;
  readonly #encoding: string | undefined;

  /** `encoding` is the user's word for that of every text in it. */
  constructor(files: PackFiles, encoding?: string) {
    this.files = files;
    this.#finder = new FileFinder(files);
    this.#encoding = encoding;
  }

  /** The file that a path written in `folder` names, with either slash and in any letter case. */
  find(written: string, folder: string): string | undefined {
    const names = written.split(/[\\/]/).map((name) => name.trim());
    const finding = this.#finder.find([folder, ...names].filter(Boolean).join("/"), "");
    return finding.kind === "found" ? finding.path : undefined;
  }

  /** Throws a `FileError` if the file cannot be read. */
  lines(path: string): string[] {
    return this.decode(this.files.read(path)).split(/\r\n|[\r\n]/);
  }

  decode(bytes: Uint8Array): string {
    return decodeText(bytes, this.#encoding).text;
  }
}
