/** Dresses a line from its kit. */
import { sampleCurve } from "../../../geometry/mod.ts";
import { levelIn, valleysOf } from "../design/levels.ts";
import { gapAt } from "../design/spacing.ts";
import { holds, joinedSpans, middleOf, overlaps, type Span, stepsOf } from "../design/spans.ts";
import { type LaidLayout, opposite, rightRailDirection } from "./layout.ts";
import { crossoversOf } from "./track_xml.ts";
import { type Attributes, comment, tag } from "../../writing/xml.ts";

type Kind = "tube" | "box" | "cutting" | "ground" | "viaduct" | "station";

interface Stretch extends Span {
  readonly kind: Kind;
}

/** Below the first height the line runs between walls, and above the second it may stand on piers. */
const CUTTING_Y = -3.8;
const VIADUCT_Y = 2;

function stretchesOf(layout: LaidLayout): Stretch[] {
  const { design: { levels, gaps, platformsM, lengthM }, curves, bounds } = layout;
  const { hallM, doubleTrackM } = layout.design.dimensions;
  const curve = curves.get(bounds[rightRailDirection(layout)])!;
  const kindAt = (atM: number): Kind => {
    const level = levelIn(levels, atM);
    const { y } = sampleCurve(curve, atM);
    if (level === "tunnel") return gapAt(gaps, atM) === doubleTrackM ? "box" : "tube";
    if (platformsM.some((platformM) => Math.abs(platformM - atM) < hallM)) return "station";
    const isOverValley = valleysOf(levels).some((valley) => holds(valley, atM));
    if (isOverValley || (level === "elevated" && y > VIADUCT_Y)) return "viaduct";
    return y < CUTTING_Y ? "cutting" : "ground";
  };
  const endsM = [
    ...levels.map(({ toM }) => toM),
    ...gaps.map(({ atM }) => atM),
    ...platformsM.flatMap((atM) => [atM - hallM, atM + hallM]),
    ...stepsOf({ fromM: 0, toM: lengthM }, 20).map(({ fromM }) => Math.round(fromM)),
  ].sort((a, b) => a - b);
  const steps = endsM.slice(1).map((toM, index) => ({ fromM: endsM[index]!, toM }));
  return joinedSpans(
    steps.map((step) => ({ ...step, kind: kindAt(middleOf(step)) })),
    (a, b) => a.kind === b.kind,
  );
}

function hallXml({ kit, design }: LaidLayout, name: string, station: number): string[] {
  const { levels, gaps, platformsM, dimensions: { doubleTrackM, islandM } } = design;
  const level = levelIn(levels, platformsM[station]!);
  const gapM = gapAt(gaps, platformsM[station]!);
  const underground = gapM === doubleTrackM ? "box" : gapM === islandM ? "island" : "tube";
  const halls = kit.halls.filter((hall) => hall.for === (level === "tunnel" ? underground : level));
  const hall = halls[station % halls.length];
  return hall
    ? [
      tag("scenery", { use: hall.scenery, station: name }, [
        tag("material", { use: hall.material }),
      ]),
    ]
    : [];
}

export function sceneryXml(layout: LaidLayout): string[] {
  const { design, bounds, stations, kit: { structures } } = layout;
  const rightRail = rightRailDirection(layout);
  const leftRail = opposite(rightRailDirection(layout));
  const on = (direction: typeof rightRail, { fromM, toM }: Span): Attributes => ({
    rail: bounds[direction],
    from: fromM === 0 ? undefined : layout.alongM(direction, fromM),
    to: toM === design.lengthM ? undefined : layout.alongM(direction, toM),
  });
  const stretches = stretchesOf(layout);
  const lining = stretches.flatMap((stretch, index) => {
    const { kind, fromM, toM } = stretch;
    if (kind === "station") return [];
    const fill = kind === "tube" || kind === "box" || undefined;
    const own = tag("scenery", { use: structures[kind], ...on(rightRail, stretch), fill });
    if (kind !== "tube") return [own];
    const mouth = (at: number, turned: string[], offset?: number): string =>
      tag("entity", { rail: bounds[rightRail], at, offset }, [
        [...turned, tag("model", { use: structures.tubeMouth })].join(" "),
      ]);
    return [
      ...stretches[index - 1]
        ? [mouth(fromM, [tag("rotation", { yaw: 180 })], -design.dimensions.doubleTrackM)]
        : [],
      own,
      tag("scenery", { use: structures[kind], ...on(leftRail, stretch), fill, mirror: true }),
      ...stretches[index + 1] ? [mouth(toM, [])] : [],
    ];
  });
  const crossoverTubes = crossoversOf(layout)
    .filter(({ turnback }) =>
      stretches.some((each) => each.kind === "tube" && overlaps(each, turnback))
    )
    .map(({ name }) => tag("scenery", { use: structures.tube, rail: name }));
  const ballast = design.levels.filter(({ level }) => level === "surface").flatMap((span) =>
    [rightRail, leftRail].map((direction) =>
      tag("scenery", { use: structures.ballast, ...on(direction, span) })
    )
  );
  return [
    comment("What is laid for double track lies along the right-hand rail, and takes in both."),
    ...lining,
    ...crossoverTubes,
    "",
    ...stations.flatMap((name, station) => hallXml(layout, name, station)),
    "",
    ...ballast,
    tag("scenery", { use: structures.electrification, rail: bounds[rightRail] }),
    tag("scenery", { use: structures.electrification, rail: bounds[leftRail], mirror: true }),
    tag("speed-boards", {}, [tag("model", { use: structures.speedBoard })]),
  ];
}
