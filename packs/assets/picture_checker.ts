import type { ByteRange } from "../world/material.ts";
import { type PictureFile, pictureKey } from "../world/picture_file.ts";
import type { AssetReader } from "./asset_reader.ts";
import { checkTexture } from "./check_texture.ts";

const UNREADABLE = { width: 64, height: 64, hasAlpha: false, isUnreadable: true };

/** Checks the pictures of one pack, and a sound one only once, however many meshes use it. */
export class PictureChecker {
  readonly found: PictureFile[] = [];
  readonly #reader: AssetReader;
  readonly #sound = new Set<string>();

  constructor(reader: AssetReader) {
    this.#reader = reader;
  }

  /** It throws as `checkTexture` does. */
  checkFile(path: string): void {
    this.#check({ file: this.#fileOf(path) }, path, () => this.#reader.read(path));
  }

  /** For a picture whose `bytes` lie within another file. */
  checkWithin(path: string, range: ByteRange, bytes: Uint8Array): void {
    this.#check({ file: this.#fileOf(path), range }, "", () => bytes);
  }

  #fileOf(path: string): string {
    return `${this.#reader.packId}/${path}`;
  }

  #check(source: Pick<PictureFile, "file" | "range">, name: string, read: () => Uint8Array): void {
    if (this.#sound.has(pictureKey(source))) return;
    try {
      const header = checkTexture(read(), name);
      this.#sound.add(pictureKey(source));
      if (header) this.found.push({ ...source, ...header });
    } catch (error) {
      this.found.push({ ...source, ...UNREADABLE });
      throw error;
    }
  }
}
