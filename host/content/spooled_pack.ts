import type { PackOutput } from "../../importers/openbve/mod.ts";
import { type HeldFile, memoryFiles, openPack } from "../../packs/mod.ts";
import type { Spool } from "../disk/spool.ts";
import type { FoundPack } from "../store/library.ts";

/** Takes a pack's files as they are made, and keeps them for as long as the spool lasts. */
export class SpooledPack implements PackOutput {
  readonly #spool: Spool;
  readonly #files = new Map<string, HeldFile>();

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  write(path: string, content: string | Uint8Array): void {
    const from = this.#spool.sizeBytes;
    this.#spool.append(typeof content === "string" ? new TextEncoder().encode(content) : content);
    const to = this.#spool.sizeBytes;
    this.#files.set(path, { sizeBytes: to - from, read: () => this.#spool.read(from, to) });
  }

  open(label: string): FoundPack {
    return { ...openPack(memoryFiles(this.#files), label), origin: "path", path: "", label };
  }
}
