import { distanceToEdgeM, pointsApartM } from "../../../geometry/mod.ts";
import type { NaturalGround } from "../railway/laid_railway.ts";
import { floorM } from "./clear_buildings.ts";
import { simplified, simplifiedLine } from "./polygons.ts";
import type { PlacedStreet } from "./raise_streets.ts";
import type { SheetWriter } from "./sheet_writer.ts";
import type { TownBuilding, TownTree } from "./town.ts";
import type { TrainSpace } from "./train_space.ts";

const FOOTPRINT_TOLERANCE_M = 0.15;
const STREET_TOLERANCE_M = 0.25;
/** A point of a raised street is kept where that leaves a straight grade by more than this. */
const GRADE_TOLERANCE_M = 0.03;
/** The radius of a tree of the usual size, and the smallest that one is made to keep off the track. */
const CROWN_M = 4.5;
const LEAST_SCALE = 0.4;
const TREES_IN_ROW = 8;

export function writeBuilding(
  writer: SheetWriter,
  building: TownBuilding,
  ground: NaturalGround,
): void {
  const { kind, rings, heightM, floors, baseM, floorAt, roof, ridgeM } = building;
  const isFlat = roof === "flat";
  writer.add("buildings", kind, simplified(rings, FOOTPRINT_TOLERANCE_M), {
    height: heightM,
    floors,
    base: baseM === undefined ? undefined : Math.ceil(baseM * 10) / 10,
    level: floorAt && floorM(building, ground),
    roof: isFlat ? undefined : roof,
    ridge: isFlat ? undefined : ridgeM,
    heading: isFlat ? undefined : building.headingDeg,
    colour: building.colour,
    "roof-colour": building.roofColour,
  });
}

/** The places in a raised street's line at which it bends, in plan or in height. */
function bendsOf({ line }: PlacedStreet, heightsM: readonly number[]): number[] {
  const kept = [0];
  for (let index = 1; index < line.length - 1; index++) {
    const last = kept.at(-1)!;
    const share = pointsApartM(line[last]!, line[index]!) /
      pointsApartM(line[last]!, line[index + 1]!);
    const offM = heightsM[last]! + share * (heightsM[index + 1]! - heightsM[last]!) -
      heightsM[index]!;
    const asideM = distanceToEdgeM([line[last]!, line[index + 1]!], line[index]!);
    if (!(Math.max(Math.abs(offM), asideM / 3) < GRADE_TOLERANCE_M)) kept.push(index);
  }
  return [...kept, line.length - 1];
}

export function writeStreet(writer: SheetWriter, street: PlacedStreet): void {
  const { kind, line, heightsM, widthM, pavementM, lanes, isZebra, bridgeLayer } = street;
  const bends = heightsM && bendsOf(street, heightsM);
  const points = bends?.map((index) => line[index]!) ?? simplifiedLine(line, STREET_TOLERANCE_M);
  if (points.length < 2) return;
  writer.add("streets", kind, [points], {
    width: widthM,
    pavement: pavementM || undefined,
    lanes: lanes > 1 ? lanes : undefined,
    "one-way": street.isOneWay || undefined,
    zebra: isZebra || undefined,
    bridge: (heightsM && bridgeLayer !== undefined) || undefined,
  }, bends?.map((index) => heightsM![index]!));
}

/** A tree by the track is pruned to fit. Returns how many there was no room for. */
export function writeTrees(
  writer: SheetWriter,
  trees: readonly TownTree[],
  space: TrainSpace,
  isOnStation: (tree: TownTree) => boolean,
): number {
  const fitted = trees.filter((tree) => !isOnStation(tree)).map(({ point, scale }) => {
    const roomsM = space.near(point, CROWN_M * scale).filter(({ level }) => level !== "tunnel")
      .map(({ edge, halfM }) => distanceToEdgeM(edge, point) - halfM);
    const fitting = Math.min(scale, ...roomsM.map((roomM) => roomM / CROWN_M));
    return { point, scale: Math.floor(fitting * 10) / 10 };
  }).filter(({ scale }) => scale >= LEAST_SCALE);
  const keyOf = ({ point, scale }: TownTree): string =>
    `${scale} ${point.map((atM) => Math.floor(atM / 128))}`;
  for (const alike of Map.groupBy(fitted, keyOf).values()) {
    const { scale } = alike[0]!;
    for (let first = 0; first < alike.length; first += TREES_IN_ROW) {
      const points = alike.slice(first, first + TREES_IN_ROW).map(({ point }) => point);
      writer.add("trees", "tree", [points], { scale: scale === 1 ? undefined : scale });
    }
  }
  return trees.length - fitted.length;
}
