import { countAtOrBelow } from "../../../geometry/mod.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";

/** A block of the signalling. Aspects are numbers, from 0 for red. */
export interface RouteSection {
  readonly command: RouteCommand;
  /** That of the pack's `<signal>` at its start. */
  readonly name: string;
  readonly aspects: readonly number[];
  /** It shows its least aspect above the next section's. Otherwise the list counts clear sections. */
  readonly followsNext: boolean;
}

/** The aspects of the standard signals, by the first argument of `Track.Signal`. */
const STANDARD_ASPECTS: ReadonlyMap<number, readonly number[]> = new Map([
  [1, [0, 2, 3]],
  [2, [0, 2]],
  [-2, [0, 4]],
  [3, [0, 2, 4]],
  [-3, [0, 2, 4]],
  [4, [0, 1, 2, 4]],
  [-4, [0, 2, 3, 4]],
  [5, [0, 1, 2, 3, 4]],
  [-5, [0, 2, 3, 4, 5]],
  [6, [0, 1, 2, 3, 4, 5]],
]);
const MOST_ASPECTS = 50;

export class RouteSections {
  readonly all: readonly RouteSection[];
  readonly #script: RouteScript;
  /** Where each is among the route's commands. */
  readonly #order: readonly number[];
  #indexes: Map<RouteCommand, number> | undefined;

  constructor(script: RouteScript) {
    const isByValue = script.last("options.sectionbehavior")?.integer(0) === 1;
    this.#script = script;
    this.all = script.named("track.section", "track.sections", "track.sectionp", "track.signal")
      .filter(({ name, args }) => name === "track.signal" || args.length > 0)
      .map((command, index) => {
        const isStandard = command.name === "track.signal";
        const followsNext = isStandard || isByValue || command.name === "track.sections";
        const aspects = isStandard
          ? STANDARD_ASPECTS.get(command.integer(0) || -2) ?? STANDARD_ASPECTS.get(-4)!
          : command.args.slice(0, MOST_ASPECTS).map((_, at) =>
            Math.max(0, command.integer(at) ?? 0)
          );
        return {
          command,
          name: `S${index + 1}`,
          aspects: followsNext ? aspects.toSorted((a, b) => a - b) : aspects,
          followsNext,
        };
      });
    this.#order = this.all.map(({ command }) => this.#indexOf(command));
  }

  /** As a signal or a beacon names one: 0 is the section that `command` is in, and 1 the next. */
  ahead(command: RouteCommand, count: number): RouteSection | undefined {
    return this.all[countAtOrBelow(this.#order, this.#indexOf(command)) - 1 + count];
  }

  #indexOf(command: RouteCommand): number {
    this.#indexes ??= new Map(this.#script.commands.map((each, index) => [each, index]));
    return this.#indexes.get(command)!;
  }
}
