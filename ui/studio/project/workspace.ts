import { batch, signal } from "@preact/signals";
import { differenceOf, type Project } from "../../../packs/edit/mod.ts";
import type { Diagnostic } from "../../../packs/mod.ts";
import { fetchText } from "../../server_files.ts";
import { Build } from "./build.ts";
import { StudioFile } from "./studio_file.ts";

/** The new texts of some files, made from the present build's. */
export interface Edit {
  readonly label: string;
  readonly texts: ReadonlyMap<string, string>;
  /** Where the element to be selected afterwards begins, in those. */
  readonly selects?: { readonly path: string; readonly from: number };
}

interface Step {
  readonly label: string;
  readonly changes: readonly {
    readonly path: string;
    readonly before: string;
    readonly after: string;
  }[];
}

/** Makes the change from `before` to `after` in a text that has gone its own way since, if the two do not meet. */
export function rebased(before: string, after: string, now: string): string | undefined {
  if (now === before) return after;
  const [ours, theirs] = [differenceOf(before, after), differenceOf(before, now)];
  // Where like elements follow each other, a change could as well be said to begin at the line's start.
  const lineStart = (offset: number): number => before.lastIndexOf("\n", offset - 1) + 1;
  const isApart = lineStart(ours.from) > theirs.to || lineStart(theirs.from) > ours.to;
  // With changes on both sides of it, its lines are looked for as they were.
  const [from, end] = [lineStart(ours.from), before.indexOf("\n", ours.to)];
  const lines = `\n${before.slice(from, end < 0 ? undefined : end + 1)}`;
  const found = `\n${now}`.indexOf(lines);
  if (!isApart && (found < 0 || found !== `\n${now}`.lastIndexOf(lines))) return undefined;
  const shift = !isApart ? found - from : ours.from > theirs.to ? now.length - before.length : 0;
  return now.slice(0, ours.from + shift) + ours.insert + now.slice(ours.to + shift);
}

/** The pack's files, what they make, and the edits made by hand. Reading and writing take turns. */
export class Workspace {
  readonly title = signal("");
  readonly files = signal<readonly StudioFile[]>([]);
  readonly diagnostics = signal<readonly Diagnostic[]>([]);
  /** The last that had no errors. */
  readonly build = signal<Build | undefined>(undefined);
  readonly undoable = signal<readonly Step[]>([]);
  readonly redoable = signal<readonly Step[]>([]);
  #queue: Promise<unknown> = Promise.resolve();
  #waitingRead: Promise<void> | undefined;
  #version = "";

  fileAt(path: string): StudioFile | undefined {
    return this.files.value.find((file) => file.path === path);
  }

  /** Reads the folder again. Calls that come before that has begun share it. */
  refresh(): Promise<void> {
    return this.#waitingRead ??= this.#inTurn(() => {
      this.#waitingRead = undefined;
      return this.#read();
    });
  }

  /** Also looks for what is in the trains' way, and drives every service. */
  checkThoroughly(): Promise<void> {
    return this.#inTurn(() => this.#read(true));
  }

  /** With `version`, the one file goes over that. */
  save(files = this.files.value, version?: string): Promise<void> {
    return this.#inTurn(async () => {
      const changed = files.filter((file) => file.isChanged.value || version !== undefined);
      await Promise.all(changed.map((file) => file.save(version)));
      await this.#read();
    });
  }

  /** It is saved at once, with whatever has been typed in the same files. `base` is the build that it was made from. */
  apply({ label, texts }: Edit, base: Build): Promise<void> {
    const changes = Array.from(
      texts,
      ([path, after]) => ({ path, before: base.textOf(path), after }),
    );
    return this.#inTurn(async () => {
      const step = await this.#change({
        label,
        changes: changes.filter(({ before, after }) => before !== after),
      });
      if (step.changes.length === 0) return;
      [this.undoable.value, this.redoable.value] = [[...this.undoable.value, step], []];
      await this.#read();
    });
  }

  undo(): Promise<void> {
    return this.#reverse(this.undoable, this.redoable);
  }

  redo(): Promise<void> {
    return this.#reverse(this.redoable, this.undoable);
  }

  #reverse(from: Workspace["undoable"], to: Workspace["undoable"]): Promise<void> {
    return this.#inTurn(async () => {
      const last = from.value.at(-1);
      if (!last) return;
      const changes = last.changes.map(({ path, before, after }) => ({
        path,
        before: after,
        after: before,
      }));
      // One that can never be taken back must not stand in the way of those before it.
      const isLost = changes.some(({ path, before, after }) =>
        rebased(before, after, this.fileAt(path)?.draft.value ?? "") === undefined
      );
      if (isLost) from.value = from.value.slice(0, -1);
      to.value = [...to.value, await this.#change({ ...last, changes })];
      from.value = from.value.slice(0, -1);
      await this.#read();
    });
  }

  async #change({ label, changes: wanted }: Step): Promise<Step> {
    const changes = wanted.map(({ path, before, after: meant }) => {
      const file = this.fileAt(path) ?? new StudioFile({ path, text: "", version: "" });
      const after = file.conflict.value ? undefined : rebased(before, meant, file.draft.value);
      if (after !== undefined) return { file, path, before: file.draft.value, after };
      throw new Error(
        `Nothing was done, because ${path} has been changed at that place since`,
      );
    });
    for (const [index, { file, after }] of changes.entries()) {
      file.draft.value = after;
      const outcome = await file.save(undefined, after === "").catch((error: Error) => error);
      if (outcome === true) continue;
      for (const done of changes.slice(0, index + 1)) done.file.draft.value = done.before;
      await Promise.all(changes.slice(0, index).map((done) => done.file.save()));
      await this.#read();
      throw outcome ||
        new Error(`Nothing was done, because ${file.path} has been changed elsewhere`);
    }
    return { label, changes: changes.map(({ path, before, after }) => ({ path, before, after })) };
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #read(isThorough = false): Promise<void> {
    const text = await fetchText(
      `project.json?${isThorough ? "thorough" : `known=${this.#version}`}`,
    );
    if (text === "") return;
    const project: Project = JSON.parse(text);
    const isNew = project.version !== this.#version;
    const build = isNew && project.packs ? new Build(project, project.packs) : this.build.value;
    this.#version = project.version;
    batch(() => {
      const files = project.files.map((onDisk) =>
        this.fileAt(onDisk.path) ?? new StudioFile(onDisk)
      );
      files.forEach((file, index) => file.notice(project.files[index]!));
      const orphans = this.files.value.filter((file) =>
        !files.includes(file) && file.isChanged.value
      );
      for (const file of orphans) file.notice({ path: file.path, text: "", version: "" });
      this.files.value = [...files, ...orphans];
      [this.title.value, this.diagnostics.value] = [project.title, project.diagnostics];
      this.build.value = build;
    });
  }
}
