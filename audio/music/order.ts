/** What the `music` command and its desk say to each other. */

/** A file is named by its path on the command line, and by its number at the desk. */
export type Order<File = number> =
  | { readonly kind: "load"; readonly file: File }
  | { readonly kind: "set"; readonly name: string; readonly value: number }
  | { readonly kind: "play" | "stop"; readonly scene: string }
  | { readonly kind: "wait"; readonly seconds: number }
  | { readonly kind: "exit" };

export interface DeskFile {
  readonly id: number;
  readonly name: string;
  readonly path: string;
  readonly text: string;
  /** It changes whenever the file on disk does. */
  readonly version: string;
}
