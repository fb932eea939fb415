import { computed, type Signal, signal } from "@preact/signals";
import type { ProjectFile } from "../../../packs/edit/mod.ts";
import { fetchText } from "../../server_files.ts";

const CONFLICT = 409;

/** One file of the pack: as it is on disk, and as it is in the editor. Both have its own line ends. */
export class StudioFile {
  readonly path: string;
  readonly stored: Signal<ProjectFile>;
  readonly draft: Signal<string>;
  /** What is on disk now, if that has changed under a draft that is not saved. */
  readonly conflict = signal<ProjectFile | undefined>(undefined);
  readonly isChanged = computed(() => this.draft.value !== this.stored.value.text);

  constructor(stored: ProjectFile) {
    [this.path, this.stored, this.draft] = [stored.path, signal(stored), signal(stored.text)];
  }

  /** As an editor has it, with every line ending in `\n`. */
  get plain(): string {
    return this.draft.value.replace(/\r\n?/g, "\n");
  }

  set plain(text: string) {
    if (text === this.plain) return;
    this.draft.value = text.replaceAll("\n", /\r\n?|\n/.exec(this.stored.value.text)?.[0] ?? "\n");
  }

  plainOffset(offset: number): number {
    return this.draft.value.slice(0, offset).replaceAll("\r\n", "\n").length;
  }

  take(stored: ProjectFile): void {
    [this.stored.value, this.draft.value, this.conflict.value] = [stored, stored.text, undefined];
  }

  /** Follows the disk, unless that would lose what has been typed. */
  notice(onDisk: ProjectFile): void {
    if (onDisk.version === this.stored.value.version) this.conflict.value = undefined;
    else if (!this.isChanged.value || onDisk.text === this.draft.value) this.take(onDisk);
    else this.conflict.value = onDisk;
  }

  /** Gives whether it was saved. With `version`, it goes over that one. */
  async save(version = this.stored.value.version, removes = false): Promise<boolean> {
    const body = this.draft.value;
    const address = `files?${new URLSearchParams({ path: this.path, version })}`;
    const onDisk: ProjectFile & { isSaved: boolean } = JSON.parse(
      await fetchText(address, removes ? { method: "DELETE" } : { method: "PUT", body }, CONFLICT),
    );
    if (!onDisk.isSaved) this.conflict.value = onDisk;
    else if (body === this.draft.value) this.take(onDisk);
    else [this.stored.value, this.conflict.value] = [onDisk, undefined];
    return onDisk.isSaved;
  }
}
