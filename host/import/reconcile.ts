/** What becomes of each file when an import is written over an earlier one. */
import { Buffer, isUtf8 } from "node:buffer";
import { mergeEdits } from "./merge_edits.ts";

export interface FileVersions {
  /** As the earlier import wrote it. */
  readonly original?: Uint8Array;
  readonly present?: Uint8Array;
  readonly fresh?: Uint8Array;
}

export type Reconciled =
  /** Nobody has touched it: it becomes the fresh one, or goes if there is none. */
  | { readonly kind: "untouched" }
  /** It was edited or deleted, and the import brings nothing new for it. */
  | { readonly kind: "kept" }
  | { readonly kind: "merged"; readonly text: string }
  /** Both have changed it. */
  | { readonly kind: "clash" };

function isSame(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return one && other ? Buffer.compare(one, other) === 0 : one === other;
}

export function reconcile({ original, present, fresh }: FileVersions): Reconciled {
  if (isSame(present, original) || isSame(present, fresh)) return { kind: "untouched" };
  if (isSame(fresh, original)) return { kind: "kept" };
  const versions = [original, present, fresh];
  if (!versions.every((bytes) => bytes && isUtf8(bytes))) return { kind: "clash" };
  const [base, edited, latest] = versions.map((bytes) => new TextDecoder().decode(bytes));
  const text = mergeEdits(base!, edited!, latest!);
  return text === undefined ? { kind: "clash" } : { kind: "merged", text };
}
