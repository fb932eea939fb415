import { signal } from "@preact/signals";

/** The dialogs that every program with a drive in it has. */
export type DriveDialog = "pause" | "keys" | "settings" | "controls" | "photo" | "video";

/** A program's dialogs, as seen by code that knows only a drive's. */
export interface Dialogs {
  readonly top: string | undefined;
  open(name: DriveDialog): void;
  close(): void;
  closeAll(): void;
}

/** The dialogs that are open. Only the top one shows, and while there is any a drive is paused. */
export class DialogStack<Own extends string = never> implements Dialogs {
  /** The last is on top. */
  readonly names = signal<readonly (DriveDialog | Own)[]>([]);

  get top(): DriveDialog | Own | undefined {
    return this.names.value.at(-1);
  }

  open(name: DriveDialog | Own): void {
    this.names.value = [...this.names.value.filter((open) => open !== name), name];
  }

  close(): void {
    this.names.value = this.names.value.slice(0, -1);
  }

  closeAll(): void {
    this.names.value = [];
  }
}
