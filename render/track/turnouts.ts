/**
 * What a switch looks like. Its *blades* are the first metres of the two inner rails, hinged at their
 * *heels*. Those rails then cross at the *frog*, with a check rail opposite on each side.
 */
import {
  curveFrame,
  IDENTITY,
  inFrameOf,
  lerp,
  multiply,
  pointInFrame,
  type Transform,
  translation,
  turnedAbout,
} from "../../geometry/mod.ts";
import {
  boxPart,
  isBackward,
  type LegId,
  type Model,
  modelOf,
  paint,
  type RailId,
  type RailStretch,
  sectionOf,
  type ShapePart,
  type Track,
} from "../../packs/mod.ts";
import type { Layout } from "../../sim/mod.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import {
  RAIL_HEIGHT_M,
  railOffsetM,
  railSweeps,
  RUSTED_STEEL,
  SLEEPER,
  SLEEPER_SPACING_M,
} from "./rail_section.ts";

export interface Blade {
  /** Measured from its heel. */
  readonly model: Model;
  readonly heel: Transform;
  /** The way on that it serves, and how far it turns about y to stand open for another. */
  readonly lie: number;
  readonly openRad: number;
}

export interface Turnout {
  /** Among the layout's switches. */
  readonly index: number;
  readonly timeS: number;
  readonly fixed: PlacedModel;
  readonly blades: readonly Blade[];
  /** What the plain track leaves out: its sleepers, or its left (−1) or right (1) rail. */
  readonly gaps: readonly (RailStretch & { readonly part: number | "sleepers" })[];
}

interface Branch {
  readonly rail: RailId;
  readonly lie: number;
  readonly startM: number;
  readonly way: number;
  frameAt(alongM: number): Transform;
}

const MACHINE = paint([0.85, 0.68, 0.12], 0.6);
const THROW_M = 0.14;
const LONGEST_M = 120;
const SHORTEST_BLADE_M = 3;
/** How far apart the two tracks are at the heels, and, beyond the gauge, at the last long sleeper. */
const HEEL_APART_M = 0.2;
const CLEAR_APART_M = 1.1;
const FLANGEWAY_M = 0.115;

function branchOf(track: Track, leg: LegId, lie: number): Branch {
  const { rail, fromM, toM } = sectionOf(track, leg);
  const [startM, way] = isBackward(leg) ? [toM, -1] : [fromM, 1];
  const frameAt = (alongM: number): Transform => {
    const frame = curveFrame(track.rails[rail]!.curve, startM + way * alongM);
    return way < 0 ? turnedAbout(frame) : frame;
  };
  return { rail, lie, startM, way, frameAt };
}

/** A length of rail beside a branch, as seen from `frame`. Each section gives its place along, its offset and its share of full width. */
function railAlong(
  branch: Branch,
  frame: Transform,
  sections: readonly (readonly [number, number, number])[],
): ShapePart[] {
  return railSweeps(0).map(({ profile, material }) => ({
    kind: "shape",
    transform: IDENTITY,
    material,
    shape: {
      kind: "loft",
      sections: sections.map(([alongM, offsetM, share]) => ({
        profile,
        transform: multiply(inFrameOf(frame, branch.frameAt(alongM)), {
          ...translation([offsetM, -0.002, 0]),
          x: [share, 0, 0],
        }),
      })),
    },
  }));
}

function turnoutOf(track: Track, toe: LegId, index: number): Turnout | undefined {
  const branches = track.onward[toe]!.map((leg, lie) => branchOf(track, leg, lie));
  const frame = branches[0]!.frameAt(0);
  const sidewaysM = (branch: Branch): number => pointInFrame(frame, branch.frameAt(40).origin)[0];
  branches.sort((a, b) => sidewaysM(a) - sidewaysM(b));
  const left = branches[0]!;
  const right = branches.at(-1)!;
  const { gaugeM, bed, switchTimeS, isHidden } = track.rails[sectionOf(track, toe).rail]!;
  if (isHidden) return undefined;
  const apartM = (alongM: number): number =>
    pointInFrame(left.frameAt(alongM), right.frameAt(alongM).origin)[0];
  const whereApartM = (wantedM: number): number => {
    let alongM = 0;
    while (alongM < LONGEST_M && apartM(alongM) < wantedM) {
      alongM += Math.max(0.1, wantedM - apartM(alongM));
    }
    return alongM;
  };
  const halfM = railOffsetM(gaugeM, 1);
  const heelM = Math.max(SHORTEST_BLADE_M, whereApartM(HEEL_APART_M));
  const frogM = whereApartM(2 * halfM);
  const clearM = whereApartM(gaugeM + CLEAR_APART_M);
  if (clearM >= LONGEST_M) return undefined;

  // `inwards` is the side of a branch that the other one is on.
  const sides = [{ branch: left, inwards: 1 }, { branch: right, inwards: -1 }];
  const blades = sides.map(({ branch, inwards }): Blade => {
    const heel = multiply(branch.frameAt(heelM), translation([inwards * halfM, 0, 0]));
    const sections = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      [
        share * heelM,
        inwards * (halfM - 0.03 * (1 - share)),
        Math.min(1, lerp(0.25, 1.5, share)),
      ] as const
    );
    return {
      model: modelOf(railAlong(branch, heel, sections)),
      heel,
      lie: branch.lie,
      openRad: (-inwards * THROW_M) / heelM,
    };
  });
  const guards = sides.flatMap(({ branch, inwards }) => {
    const flared = (fromM: number, toM: number, offsetM: number, flareM: number): ShapePart[] =>
      railAlong(branch, frame, [[fromM, offsetM + flareM, 1], [fromM + 0.5, offsetM, 1], [
        toM - 0.5,
        offsetM,
        1,
      ], [toM, offsetM + flareM, 1]]);
    return [
      ...flared(frogM - 2, frogM + 2, -inwards * (halfM - FLANGEWAY_M), inwards * 0.05),
      ...flared(frogM - 1.1, frogM + 1.6, inwards * (halfM - FLANGEWAY_M), -inwards * 0.05),
    ];
  });
  const bearers = Array.from({
    length: bed === "none" ? 0 : Math.floor(clearM / SLEEPER_SPACING_M),
  }, (_, order) => {
    const alongM = (order + 0.5) * SLEEPER_SPACING_M;
    const widthM = 2 * halfM + 1 + apartM(alongM);
    const parts = [
      boxPart([widthM, 0.1, 0.26], [apartM(alongM) / 2, -RAIL_HEIGHT_M - 0.055, 0], SLEEPER),
      ...[-halfM, halfM].flatMap((x) => [x, x + apartM(alongM)])
        .map((x) => boxPart([0.34, 0.02, 0.14], [x, -RAIL_HEIGHT_M, 0], RUSTED_STEEL)),
    ];
    return modelOf(parts, { transform: inFrameOf(frame, left.frameAt(alongM)) });
  });
  const machine = [
    boxPart([0.42, 0.24, 1.1], [-halfM - 0.62, -0.08, -0.6], MACHINE, 0.03),
    boxPart([2 * halfM + 0.5, 0.03, 0.05], [-0.25, -0.12, -0.6], RUSTED_STEEL),
  ];
  const gaps = sides.flatMap(({ branch: { rail, startM, way }, inwards }) => {
    const stretch = (nearM: number, farM: number): RailStretch =>
      way > 0
        ? { rail, fromM: startM + nearM, toM: startM + farM }
        : { rail, fromM: startM - farM, toM: startM - nearM };
    return [
      { ...stretch(0, heelM), part: inwards * way },
      { ...stretch(frogM - 0.7, frogM), part: inwards * way },
      { ...stretch(0, clearM), part: "sleepers" as const },
    ];
  });
  return {
    index,
    timeS: switchTimeS,
    fixed: { model: modelOf([...guards, ...bearers, ...machine]), transform: frame },
    blades,
    gaps,
  };
}

/** A switch whose two tracks never draw apart has none. */
export function turnoutsOf({ track, toes }: Pick<Layout, "track" | "toes">): Turnout[] {
  return toes.flatMap((toe, index) => turnoutOf(track, toe, index) ?? []);
}
