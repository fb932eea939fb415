import { folderOf, type Message } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";

/** What a reader may do with the file that it reads: find what that names, and tell of its faults. */
export class ObjectFile {
  readonly path: string;
  readonly #conversion: Conversion;

  constructor(conversion: Conversion, path: string) {
    this.#conversion = conversion;
    this.path = path;
  }

  bytes(): Uint8Array {
    return this.#conversion.download.files.read(this.path);
  }

  lines(): string[] {
    return this.#conversion.download.lines(this.path);
  }

  /** Bytes of it as text. */
  decode(bytes: Uint8Array): string {
    return this.#conversion.download.decode(bytes);
  }

  /**
   * The file that it names, with one of `extensions` added if need be. One that is not there is reported.
   * Modelling programs leave whole paths from their authors' disks, of which only the name counts.
   */
  find(written = "", line?: number, extensions: readonly string[] = []): string | undefined {
    const { download, report } = this.#conversion;
    const folder = folderOf(this.path);
    const named = written.trim().replace(/^[a-z]:.*[\\/]/i, "");
    if (named === "") return undefined;
    for (const extension of ["", ...extensions]) {
      const found = download.find(named + extension, folder);
      if (found !== undefined) return found;
    }
    report.missingFile(named, folder, { file: this.path, line });
    return undefined;
  }

  beside(path: string): ObjectFile {
    return new ObjectFile(this.#conversion, path);
  }

  approximated(what: Message, line?: number): void {
    this.#conversion.report.approximated(what, { file: this.path, line });
  }

  leftOut(what: Message, line?: number): void {
    this.#conversion.report.leftOut(what, { file: this.path, line });
  }
}
