import { tag } from "../../../writing/xml.ts";

/** The size of a car's body, and whether each end is an end of the train. */
export interface BodyShape {
  readonly lengthM: number;
  readonly widthM: number;
  readonly heightM: number;
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

type Triple = readonly [x: number, y: number, z: number];

const SILL_M = 1;
const LEAF_M = 0.66;
const DOOR_EVERY_M = 6.5;
const PANE_M = 1.5;
const PILLAR_M = 0.2;
/** From each end to the first window or door. */
const END_M = 1;

function paint(hex: string, roughness: number): string {
  return tag("material", {}, [tag("diffuse", { hex }), tag("roughness", { value: roughness })]);
}

const STEEL = paint("#c9ced3", 0.4);
const DOOR = paint("#9fa8b0", 0.4);
const BAND = paint("#1f6f8b", 0.4);
const GLASS = paint("#10171d", 0.1);
const DARK = paint("#26272a", 0.85);

function box([x, y, z]: Triple, at: Triple, material: string, rounding?: number): string {
  const position = tag("position", { x: at[0], y: at[1], z: at[2] });
  return tag("box", { rounding }, [tag("size", { x, y, z }), position, material]);
}

/** A doorway in both sides, with leaves that slide along the outside. */
function doorway({ widthM }: BodyShape, z: number, highM: number): string[] {
  const leaves = [-1, 1].flatMap((side) =>
    [-1, 1].map((way) => {
      const x = side * (widthM / 2 + 0.03);
      const middle = z + (way * LEAF_M) / 2;
      return tag("part", { z: `${way * LEAF_M} * DOORS_${side < 0 ? "LEFT" : "RIGHT"}` }, [
        box([0.03, highM, LEAF_M - 0.02], [x, SILL_M + 0.1 + highM / 2, middle], DOOR),
        box([0.04, 0.4 * highM, 0.4], [x, SILL_M + 0.1 + 0.68 * highM, middle], GLASS),
      ]);
    })
  );
  return [
    box([widthM + 0.02, highM, 2 * LEAF_M], [0, SILL_M + 0.1 + highM / 2, z], DARK),
    ...leaves,
  ];
}

function windows({ widthM }: BodyShape, fromZ: number, toZ: number, highM: number): string[] {
  const count = Math.round((toZ - fromZ) / PANE_M);
  const stepM = (toZ - fromZ) / count;
  return Array.from({ length: Math.max(0, count) }, (_, pane) =>
    box(
      [widthM + 0.01, 0.42 * highM, stepM - PILLAR_M],
      [0, SILL_M + 0.1 + 0.68 * highM, fromZ + (pane + 0.5) * stepM],
      GLASS,
    ));
}

/** `way` is −1 for the front and 1 for the rear. Whichever leads shows white lamps, and the other red. */
function cabEnd({ lengthM, widthM }: BodyShape, way: number, highM: number): string[] {
  const z = (way * lengthM) / 2;
  const isLeading = way < 0 ? "LEADING" : "CAR = 1 & !LEADING";
  const lamps = (hex: string, glow: string, outM: number): string => {
    const light = tag("material", {}, [
      tag("diffuse", { hex: "#202020" }),
      tag("emissive", { hex, strength: 3 }),
    ]);
    const pair = [-1, 1].map((side) =>
      box([0.2, 0.14, 0.06], [side * outM, SILL_M + 0.25 * highM, z], light, 0.02)
    );
    return tag("part", { glow }, pair);
  };
  return [
    box([0.78 * widthM, 0.5 * highM, 0.04], [0, SILL_M + 0.8 * highM, z], GLASS, 0.02),
    lamps("#fff4dd", `${isLeading} & LIGHTS`, 0.33 * widthM),
    lamps("#ff1000", `!(${isLeading})`, 0.33 * widthM - 0.25),
  ];
}

/** The shapes of a car that comes with no exterior: a steel body with windows, doors and lamps. */
export function plainBody(shape: BodyShape): string[] {
  const { lengthM, widthM, isFirst, isLast } = shape;
  const sideM = Math.max(1.2, shape.heightM - SILL_M);
  const highM = Math.min(1.9, sideM - 0.45);
  const doors = Math.max(1, Math.round(lengthM / DOOR_EVERY_M));
  const doorsZ = Array.from({ length: doors }, (_, door) => ((door + 0.5) / doors - 0.5) * lengthM);
  const clearM = LEAF_M + PILLAR_M;
  const gangway = (way: number): string[] => [
    box(
      [0.45 * widthM, highM, 0.6],
      [0, SILL_M + 0.1 + highM / 2, (way * lengthM) / 2],
      DARK,
      0.05,
    ),
  ];
  return [
    box([widthM, sideM, lengthM], [0, SILL_M + sideM / 2, 0], STEEL, Math.min(0.25, widthM / 4)),
    box([widthM + 0.01, 0.22, lengthM - 0.5], [0, SILL_M + 0.35 * highM, 0], BAND),
    box([0.8 * widthM, 0.2, 0.97 * lengthM], [0, SILL_M - 0.05, 0], DARK),
    box([0.8 * widthM, 0.55, 0.45 * lengthM], [0, SILL_M - 0.4, 0], DARK, 0.05),
    ...doorsZ.flatMap((z) => doorway(shape, z, highM)),
    ...[...doorsZ, lengthM / 2 - END_M + clearM].flatMap((z, index) =>
      windows(
        shape,
        index > 0 ? doorsZ[index - 1]! + clearM : END_M - lengthM / 2,
        z - clearM,
        highM,
      )
    ),
    ...isFirst ? cabEnd(shape, -1, highM) : gangway(-1),
    ...isLast ? cabEnd(shape, 1, highM) : gangway(1),
  ];
}

export function plainBogie(gaugeM: number): string[] {
  const wheels = [-1, 1].flatMap((side) =>
    [-1.05, 1.05].map((z) =>
      tag("cylinder", {}, [
        tag("radius", { value: 0.42 }),
        tag("height", { value: 0.13 }),
        tag("position", { x: side * (gaugeM / 2 + 0.03), y: 0.42, z }),
        tag("rotation", { roll: 90 }),
        paint("#55514c", 0.5),
      ])
    )
  );
  return [...wheels, box([gaugeM + 0.5, 0.26, 2.7], [0, 0.52, 0], DARK, 0.06)];
}
