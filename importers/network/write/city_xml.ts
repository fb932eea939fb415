import { type Curve, sampleCurve } from "../../../geometry/mod.ts";
import { valleysOf } from "../design/levels.ts";
import { joinedSpans, middleOf, type Span, stepsOf } from "../design/spans.ts";
import { bearingRad, movedBy } from "../maths/polyline.ts";
import { type LaidLayout, rightRailDirection } from "./layout.ts";
import { tag } from "../../writing/xml.ts";

/** Buildings stand this far each side of open track, and this far past its ends. */
const TOWN_M = 450;
const LONGEST_DISTRICT_M = 1500;
/** A valley runs this far each way from its bridge, and is at most this far below it. */
const VALLEY_REACH_M = 1400;
const VALLEY_DEPTH_M = 24;

function valleyXml(curve: Curve, span: Span): string {
  const lengthM = span.toM - span.fromM;
  const middle = sampleCurve(curve, middleOf(span));
  const headingRad = bearingRad(sampleCurve(curve, span.fromM), sampleCurve(curve, span.toM));
  const bank = Math.round(Math.min(110, lengthM / 3));
  const points = [-VALLEY_REACH_M, VALLEY_REACH_M].map((rightM) =>
    movedBy(middle, headingRad, 0, rightM)
  )
    .map(({ x, z }) => tag("point", { x: Math.round(x), z: Math.round(z) }));
  const level = Math.round(middle.y - Math.min(VALLEY_DEPTH_M, lengthM / 12));
  return tag("landform", { level, width: Math.round(lengthM - 2 * bank), bank }, points);
}

/** The ground, and a town beside the track wherever it is in the open. None of it is from the data. */
export function cityXml(layout: LaidLayout, latitude: number): string[] {
  const { levels, lengthM } = layout.design;
  const { town, ambience } = layout.kit;
  const rail = layout.bounds[rightRailDirection(layout)];
  const open = joinedSpans(levels.filter(({ level }) => level !== "tunnel"), () => true).map((
    { fromM, toM },
  ) => ({
    fromM: Math.max(0, fromM - TOWN_M / 2),
    toM: Math.min(Math.floor(lengthM) - 1, toM + TOWN_M / 2),
  }));
  const districts = open.flatMap((span) => stepsOf(span, LONGEST_DISTRICT_M)).map((
    { fromM, toM },
    index,
  ) =>
    tag("district", {
      use: town.quarters[index % town.quarters.length]!.district,
      rail,
      from: Math.round(fromM),
      to: Math.round(toM),
      reach: TOWN_M,
      heading: (index * 37) % 90,
      seed: index + 1,
    })
  );
  return [
    tag("sky", { latitude: Math.round(latitude), month: latitude < 0 ? 11 : 5, cloud: 0.35 }),
    tag("terrain", { level: 0, relief: 0.5 }, [
      tag("material", { use: town.ground }),
      ...valleysOf(levels).map((valley) => valleyXml(layout.curves.get(rail)!, valley)),
    ]),
    ...districts,
    ...open.map(({ fromM, toM }) =>
      tag("scatter", { use: town.scatter, rail, from: fromM, to: toM, reach: TOWN_M })
    ),
    "",
    tag("sound", { use: ambience.surroundings }),
    tag("music", { scene: ambience.rideMusic }),
    tag("music", { scene: ambience.menuMusic, during: "menu" }),
  ];
}
