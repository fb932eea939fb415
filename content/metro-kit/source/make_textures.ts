/** Writes the JPEG and PNG files of `textures/`: all of them, or those that are named. Run it with `deno run -A`. */
import { FLOORS } from "./textures/floors.ts";
import { FOLIAGE } from "./textures/foliage.ts";
import { STAINS } from "./textures/stains.ts";
import { STRUCTURES } from "./textures/structures.ts";
import { writeSurface } from "./textures/surface.ts";
import { WALLS } from "./textures/walls.ts";

const isWanted = ([name]: readonly [string, unknown]): boolean => Deno.args.length === 0 || Deno.args.includes(name);

for (const [name, surface] of Object.entries({ ...WALLS, ...FLOORS, ...STRUCTURES, ...STAINS }).filter(isWanted)) {
  writeSurface(name, surface);
}
for (const [name, draw] of Object.entries(FOLIAGE).filter(isWanted)) draw().write(name);
