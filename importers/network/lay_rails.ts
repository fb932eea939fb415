/** Has the engine lay a design's rails, so that all that stands on them is placed by the true geometry. */
import { abreastM, countAtOrBelow, type Curve, curvePoint } from "../../geometry/mod.ts";
import {
  compilePack,
  hasError,
  link,
  memoryFiles,
  msg,
  type OpenPack,
  openPack,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import type { DirectionSign, Turnback } from "./design/crossovers.ts";
import type { Span } from "./design/spans.ts";
import { cantsMm, outwardLeans } from "./design/speeds.ts";
import { type LaidLayout, type LineLayout, opposite, rightRailDirection } from "./write/layout.ts";
import { crossoversXml, railsXml, trackXml } from "./write/track_xml.ts";
import { mapFile } from "../writing/xml.ts";

const MOST_RELAYINGS = 5;
const STEP_M = 50;

export function packOf(files: ReadonlyMap<string, string>, name: string): OpenPack {
  const held = files.entries().map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    return [path, { sizeBytes: bytes.length, read: () => bytes }] as const;
  });
  return openPack(memoryFiles(new Map(held)), name);
}

function curvesOf(rails: readonly string[]): Map<string, Curve> {
  const compiled = compilePack(
    packOf(new Map([["track.xml", mapFile([trackXml(rails)])]]), "track"),
  );
  const { world, problems } = link([compiled.pack]);
  const all = [...compiled.problems, ...problems];
  if (hasError(all)) {
    throw new ImportError(
      msg("No railway could be fitted to this route: {reason}", { reason: all[0]!.message }),
    );
  }
  return new Map(world.track.rails.map(({ name = "", curve }) => [name, curve]));
}

/** Walks both rails together, so that a line which comes near itself is never mistaken for its neighbour. */
function abreastOf(from: Curve, to: Curve): (atM: number) => number {
  const fromM = [0];
  const toM = [0];
  for (let atM = STEP_M; atM < from.lengthM; atM += STEP_M) {
    toM.push(abreastM(to, toM.at(-1)! + STEP_M, curvePoint(from, atM)));
    fromM.push(atM);
  }
  return (atM) => {
    const step = Math.max(0, countAtOrBelow(fromM, atM) - 1);
    return abreastM(to, toM[step]! + atM - fromM[step]!, curvePoint(from, atM), 5);
  };
}

export function layRails(
  layout: LineLayout,
  turnbacks: readonly Turnback[],
): { laid: LaidLayout; rails: string[] } {
  const right = layout.bounds[rightRailDirection(layout)];
  const left = layout.bounds[opposite(rightRailDirection(layout))];
  // A leaning train would touch the wall where two tubes open into a box.
  const mouths = layout.design.gaps.filter(({ gapM }, index, gaps) =>
    gapM === layout.design.dimensions.doubleTrackM &&
    [gaps[index - 1], gaps[index + 1]].some((side) => side && side.gapM !== gapM)
  );
  const flat: Span[] = [...turnbacks, ...mouths.map(({ atM }) => ({ fromM: atM, toM: atM }))];
  for (let laying = 1;; laying++) {
    const running = railsXml(layout, cantsMm(layout.design, flat));
    const curves = curvesOf(running);
    const rightCurve = curves.get(right)!;
    const leftCurve = curves.get(left)!;
    const toLeftM = abreastOf(rightCurve, leftCurve);
    const toRightM = abreastOf(leftCurve, rightCurve);
    const leans = [
      ...outwardLeans(rightCurve),
      ...outwardLeans(leftCurve).map(({ fromM, toM }) => ({
        fromM: toRightM(fromM),
        toM: toRightM(toM),
      })),
    ];
    flat.push(...leans);
    if (leans.length > 0 && laying < MOST_RELAYINGS) continue;
    const alongM = (direction: DirectionSign, atM: number): number =>
      direction === rightRailDirection(layout) ? atM : toLeftM(atM);
    const laid = { ...layout, curves, turnbacks, alongM };
    const rails = [...running, "", ...crossoversXml(laid)];
    return { laid: { ...laid, curves: curvesOf(rails) }, rails };
  }
}
