/** What one command places once: free objects, beacons, and the boards of stops and limits. */
import { type Transform, translation } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { poseOf } from "../line/block_frames.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteModel } from "./placements.ts";
import type { BlockPlacer, Site } from "./site.ts";

/** What stands where. The rail is the player's unless it is given. */
type Single = (site: Site, command: RouteCommand) => [RouteModel | undefined, Transform, number?];

const STOP_BOARD_ASIDE_M = 1.8;
const LIMIT_BOARD_ASIDE_M = 2.2;

/** Its second argument is its object, or -1 for none; `first` is where its x is. */
function beacon(first: number): Single {
  return ({ structures }, command) => {
    const index = command.integer(1) ?? 0;
    return [index < 0 ? undefined : structures.model("beacon", index), poseOf(command, first)];
  };
}

const transponder: Single = ({ standard }, command) => [standard.transponder(), poseOf(command, 3)];

const SINGLES: Readonly<Record<string, Single>> = {
  "track.freeobj": ({ structures }, command) => [
    command.args.length < 2
      ? undefined
      : structures.model("freeobj", command.integer(1) ?? 0, command.place),
    poseOf(command, 2),
    command.integer(0),
  ],
  "track.beacon": beacon(4),
  "track.transponder": transponder,
  "track.atssn": transponder,
  "track.atsp": transponder,
  "track.stop": ({ standard }, command) => {
    const side = Math.sign(command.integer(0) ?? 0);
    return [
      side ? standard.stopBoard() : undefined,
      translation([side * STOP_BOARD_ASIDE_M, 0, 0]),
    ];
  },
  "track.limit": ({ standard }, command) => {
    const side = Math.sign(command.integer(1) ?? 0);
    const speed = Math.max(0, Math.round(command.number(0) ?? 0));
    const pose = translation([side * LIMIT_BOARD_ASIDE_M, 0, 0]);
    return [side ? standard.limitBoard(speed) : undefined, pose];
  },
};

export function singlePlacer(site: Site): BlockPlacer {
  const { script, line, placements, conversion } = site;
  const commandsIn = line.grid.group(script.named(...Object.keys(SINGLES)));
  return (block) => {
    for (const command of commandsIn(block)) {
      const [model, pose, rail] = SINGLES[command.name]!(site, command);
      const transform = line.frames.at(command.positionM, rail, pose);
      placements.add(model, transform);
      if (transform) continue;
      conversion.report.leftOut(msg("Objects on a rail that does not run there"), command.place);
    }
  };
}
