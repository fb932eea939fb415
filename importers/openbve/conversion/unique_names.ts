import { nameFault } from "../../../packs/mod.ts";

const LONGEST_STEM = 40;

/** Names for what is made from the download's files: recognisable, safe anywhere, and each given once. */
export class UniqueNames {
  readonly #counts = new Map<string, number>();

  /** `Trees/Oak 1.bmp` gives `oak-1`, and then `oak-1_2`. */
  take(path: string): string {
    const file = path.slice(path.lastIndexOf("/") + 1).replace(/\.\w*$/, "").toLowerCase();
    const plain = file.replace(/[^a-z\d]+/g, "-").slice(0, LONGEST_STEM).replace(/^-|-$/g, "");
    const stem = plain === "" || nameFault(plain) ? `file${plain}` : plain;
    const count = (this.#counts.get(stem) ?? 0) + 1;
    this.#counts.set(stem, count);
    return count === 1 ? stem : `${stem}_${count}`;
  }
}
