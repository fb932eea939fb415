import { signal } from "@preact/signals";
import type { Catalogue, Library } from "../../../packs/mod.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";

type Line = NonNullable<Catalogue["first"]>;

interface Sources {
  /** Every pack that has been heard of so far. */
  knownLines(): readonly (Line | undefined)[];
  /** The scenario that teaches driving, if the player is past needing it. */
  finishedLesson(): string | undefined;
  openPlayDialog(): void;
}

/** Remembers what was last driven, for the menu to show and the Play dialog to offer. */
export class DriveSelection {
  /** The line behind the menu. */
  readonly line = signal<Line | undefined>(undefined);
  /** What the Play dialog opens with. */
  offered: DriveStart = { pack: "" };
  readonly #sources: Sources;
  #last: DriveStart = { pack: "" };
  /** Until a drive has begun: the one before it. */
  #fallback: DriveStart | undefined;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** The last drive on a pack that is installed. */
  get last(): DriveStart {
    return this.#last;
  }

  select(start: DriveStart): void {
    this.#last = start;
    this.line.value = this.#sources.knownLines().find((line) => line?.id === start.pack) ??
      { id: start.pack, title: start.pack };
  }

  /** Selects a drive that may yet fail to begin. Either `confirm` or `revert` follows. */
  attempt(start: DriveStart): void {
    this.#fallback ??= this.#last;
    // The world of packs that a replay carries has a name of its own, and is no line to come back to.
    if (!start.record || start.record.drive.pack === start.pack) this.select(start);
  }

  confirm(): void {
    this.#fallback = undefined;
  }

  revert(): void {
    if (this.#fallback) this.select(this.#fallback);
    this.#fallback = undefined;
  }

  /** Opens the Play dialog on a pack, or else on the last drive. */
  offer(pack?: string): void {
    const {
      driver: _driver,
      camera: _camera,
      record: _record,
      marker: _marker,
      variables: _variables,
      ...last
    } = this.#last;
    const hasLearnt = last.scenario !== undefined &&
      last.scenario === this.#sources.finishedLesson();
    this.offered = pack === undefined && !hasLearnt ? last : { pack: pack ?? last.pack };
    this.#sources.openPlayDialog();
  }

  /** Opens the Play dialog on the last line, with another train. */
  offerTrain(consist: string): void {
    this.offered = { pack: this.#last.pack, consist };
    this.#sources.openPlayDialog();
  }

  /** Forgets a line or a train that is no longer installed. Says whether the line has changed. */
  keepInstalled({ packs }: Library): boolean {
    const { pack, consist } = this.#last;
    const has = (id: string | undefined): boolean => packs.some((entry) => entry.id === id);
    if (!has(pack)) this.select({ pack: packs.find(({ hasMap }) => hasMap)?.id ?? pack });
    else if (consist !== undefined && !has(consist.split(":")[0])) this.select({ pack });
    return this.#last.pack !== pack;
  }
}
