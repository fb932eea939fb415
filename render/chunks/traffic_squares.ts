import { distanceToBounds, type Point, type Vector } from "../../geometry/mod.ts";
import { planTraffic, TRAFFIC_SQUARE_M } from "../roads/plan_traffic.ts";
import { columnOver, type Heightfield } from "../terrain/heightfield.ts";
import type { Chunk } from "./chunk.ts";
import type { StaticWorld } from "./static_world.ts";

/** The chunks that hold the moving traffic near the eye. They have no triangles. */
export function trafficSquares(
  eye: Vector,
  { landscape, profile }: StaticWorld,
  heightfield: Heightfield,
): Chunk[] {
  const { vehicles, density } = landscape.traffic;
  const { trafficM } = profile;
  if (trafficM === 0 || density === 0 || vehicles.length === 0) return [];
  const middlesM = (atM: number): number[] => {
    const first = Math.floor((atM - trafficM) / TRAFFIC_SQUARE_M);
    const count = Math.floor((atM + trafficM) / TRAFFIC_SQUARE_M) - first + 1;
    return Array.from({ length: count }, (_, index) => (first + index + 0.5) * TRAFFIC_SQUARE_M);
  };
  return middlesM(eye[0]).flatMap((x) => middlesM(eye[2]).map((z): Point => [x, z]))
    .map((middle): Chunk => ({
      key: `traffic ${middle}`,
      origin: [middle[0], 0, middle[1]],
      bounds: columnOver(middle, TRAFFIC_SQUARE_M / 2),
      isOpen: true,
      cells: [],
      sizeM: TRAFFIC_SQUARE_M,
      models: [],
      fill: () => ({
        sideM: TRAFFIC_SQUARE_M,
        lamps: [],
        parked: [],
        runs: planTraffic(landscape, heightfield, middle),
      }),
    }))
    .filter(({ bounds }) => distanceToBounds(bounds, eye) < trafficM);
}
