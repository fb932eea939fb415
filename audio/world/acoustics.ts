/** What the tunnels do to sound. That of enclosed scenery follows from its shape. */
import {
  addScaled,
  distance,
  lerp,
  signedArea,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import {
  AmbienceLocator,
  type Bore,
  depthUnderCoverM,
  type RailPlace,
  type Tunnels,
  tunnelsOf,
  type World,
} from "../../packs/mod.ts";
import type { RoomAcoustics } from "../graph/mixer.ts";
import type { AudioFrame } from "./audio_frame.ts";

/** A bore is a hall if its section is larger than this, or if it is shorter than this and has a platform. */
const HALL_M2 = 90;
const LONGEST_HALL_M = 450;
/** A point this near a bore is in its air. */
const MARGIN_M = 0.8;
/** What gets through the ground between two tunnels, or up to the street. */
const THROUGH_GROUND = 0.1;
const DEEP_M = 6;
/** Half of a sound is lost this far through a portal. */
const PORTAL_M = 40;
/** A `<cover>` has no shape, and is taken to reach this far from its rail. */
const COVER_M = 10;
const WALLS = { cab: 1, saloon: 0.7, outside: 0 };
const CABINS = { cab: 0.4, saloon: 1, outside: 0 };
/** The share of a car's wall that is gone when its doors are open. */
const DOORWAYS = { cab: 0.3, saloon: 0.85, outside: 0 };

export class Acoustics {
  readonly #tunnels: Tunnels;
  readonly #locator: AmbienceLocator;
  readonly #halls: ReadonlySet<Bore>;
  /** That of the train last ridden. */
  #front: RailPlace | undefined;

  constructor(world: World) {
    const { track, stations, ambiences } = world;
    const covering = new Map([...ambiences].filter(([, { covers }]) => covers.length > 0));
    this.#locator = new AmbienceLocator({ track, ambiences: covering });
    this.#tunnels = tunnelsOf(world);
    const platforms = Map.groupBy(
      stations.flatMap(({ stops }) => stops).filter(({ side }) => side !== "none"),
      ({ rail }) => rail,
    );
    this.#halls = new Set(
      this.#tunnels.bores.filter(({ hull, scenery: { rail, fromM, toM } }) =>
        Math.abs(signedArea(hull)) > HALL_M2 ||
        (toM - fromM < LONGEST_HALL_M &&
          platforms.get(rail)?.some(({ atM }) => atM >= fromM && atM <= toM))
      ),
    );
  }

  roomOf({ listener, ride }: AudioFrame): RoomAcoustics {
    const cells = this.#tunnels.cellsAt(listener.origin, MARGIN_M);
    this.#front = ride?.train.view.front;
    const isHall = cells.some(({ bore }) => this.#halls.has(bore));
    const place = ride?.place ?? "outside";
    const open = Math.max(...ride?.train.view.doorsOpen ?? [0]);
    return {
      tube: Number(this.#isCovered(listener.origin) && !isHall),
      hall: Number(isHall),
      wall: WALLS[place] * (1 - DOORWAYS[place] * open),
      cabin: CABINS[place],
    };
  }

  /** The share of a sound at `point` that gets to a listener. */
  transmission(point: Vector, ear: Vector, isEarCovered: boolean): number {
    const isCovered = this.#isCovered(point);
    if (isCovered !== isEarCovered) {
      const isDeep = Math.abs(point[1] - ear[1]) > DEEP_M;
      return isDeep ? THROUGH_GROUND : 1 / (1 + distance(point, ear) / PORTAL_M);
    }
    if (!isCovered) return 1;
    const offset = subtract(point, ear);
    const inAir = [0.25, 0.5, 0.75].filter((share) =>
      this.#isCovered(addScaled(ear, offset, share))
    );
    return lerp(THROUGH_GROUND, 1, (inAir.length / 3) ** 2);
  }

  #isCovered(point: Vector): boolean {
    if (this.#tunnels.cellsAt(point, MARGIN_M).length > 0) return true;
    const place = this.#locator.locate(point, this.#front);
    return place !== undefined && place.awayM < COVER_M &&
      depthUnderCoverM(place.ambience, place.atM) > 0;
  }
}
