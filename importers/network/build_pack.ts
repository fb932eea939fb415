/** From a survey of open data to the files of a pack. */
import {
  describeDiagnostic,
  type Diagnostic,
  english,
  impliedManifest,
  type ImportSummary,
  type Level,
  type Message,
  msg,
  type OpenPack,
  timeOfDay,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import { pause } from "../source/pause.ts";
import type { Task } from "../source/task.ts";
import { dimensionsOf } from "./design/dimensions.ts";
import { findKit } from "./find_kit.ts";
import { chooseLine, type Line } from "./survey/choose_line.ts";
import { countStations, describeLine, measureFit, summaryText } from "./describe_import.ts";
import { findCorridor } from "./design/corridor.ts";
import { type DirectionSign, placeTurnback, type Turnback } from "./design/crossovers.ts";
import { type Design, designLine } from "./design/design_line.ts";
import { layRails, packOf } from "./lay_rails.ts";
import { limitsByRail } from "./limits_by_rail.ts";
import { nameLine } from "./name_line.ts";
import type { Notes, RouteSurvey } from "./survey/survey.ts";
import { FIRST_TRAIN_S, LAST_TRAIN_S, runsByHeadway } from "./timetable/by_headway.ts";
import { blockLengthM, passengersAnHour } from "./timetable/intensity.ts";
import { endOf, runsOf } from "./timetable/runs.ts";
import { allotPlatforms, type PairedRun, pairRuns } from "./timetable/turn_trains.ts";
import type { Side } from "./write/layout.ts";
import { limitsXml, signalsXml, stationsXml } from "./write/operation_xml.ts";
import { planSvg } from "./write/plan_svg.ts";
import { cityXml } from "./write/city_xml.ts";
import { sceneryXml } from "./write/scenery_xml.ts";
import { trainXml } from "./write/train_xml.ts";
import { timetableXml } from "./write/timetable_xml.ts";
import { trackXml } from "./write/track_xml.ts";
import { mapFile, tag, textTag } from "../writing/xml.ts";

export interface BuildChoices {
  /** Stations that the line must call at, where the route has branches. */
  readonly branch?: readonly string[];
  readonly level?: Level;
  readonly keep?: Side;
  readonly minRadius?: number;
  /** In seconds, for data with no timetable. */
  readonly headway?: number;
  /** The id of the pack whose `<kit>` the line is built of. */
  readonly kit?: string;
  readonly id?: string;
  readonly license?: string;
}

/** The packs that an import builds on. */
export interface PackLibrary {
  /** The built-in ones first. */
  packs(): Iterable<OpenPack>;
  /** What `check` says of a pack, among those that it requires. */
  check(pack: OpenPack): Promise<readonly Diagnostic[]>;
}

export interface BuiltPack {
  readonly files: ReadonlyMap<string, string>;
  readonly summary: ImportSummary;
}

const USUAL_RADIUS_M = 120;
const USUAL_HEADWAY_S = 300;
const USUAL_COLOUR = "#2f74c0";
const LONGEST_LINE_M = 300_000;

/** At both ends of the line, and wherever else a train is due to turn back. */
function turnbacksFor(design: Design, workings: readonly PairedRun[]): Turnback[] {
  const last = design.platformsM.length - 1;
  const turning = workings.filter((run) => run.next && run.next.direction !== run.direction);
  const wanted: [number, DirectionSign][] = design.isRing ? [] : [[last, 1], [0, -1]];
  const turnbacks: Turnback[] = [];
  for (
    const [station, direction] of [
      ...wanted,
      ...turning.map((run) => [endOf(run).station, run.direction] as const),
    ]
  ) {
    if (turnbacks.some((each) => each.station === station && each.direction === direction)) {
      continue;
    }
    const placed = placeTurnback(design, station, direction, turnbacks);
    if (placed) turnbacks.push(placed);
  }
  return turnbacks;
}

function requireBuildable({ stops }: Line): void {
  const lengthM = stops.at(-1)!.atM - stops[0]!.atM;
  if (lengthM <= LONGEST_LINE_M) return;
  throw new ImportError(
    msg("This line is {length:0} km long, and the limit is {limit} km", {
      length: lengthM / 1000,
      limit: LONGEST_LINE_M / 1000,
    }),
  );
}

export async function buildPack(
  survey: RouteSurvey,
  choices: BuildChoices,
  notes: Notes,
  library: PackLibrary,
  task: Task,
): Promise<BuiltPack> {
  const step = (doing: Message): Promise<void> => pause(task, { doing });
  await step(msg("Fitting the track"));
  const { kit, requires } = findKit(library.packs(), choices.kit);
  const dimensions = dimensionsOf(kit);
  const line = chooseLine(survey.patterns, choices.branch ?? [], notes);
  requireBuildable(line);
  const corridor = findCorridor(
    line,
    survey.patterns,
    ({ level }) => choices.level ?? level ?? survey.level,
    dimensions,
  );
  const design = designLine(line, corridor, choices.minRadius ?? USUAL_RADIUS_M, dimensions);
  const { title, slug, stations, bounds } = nameLine(survey, line);
  const layout = {
    kit,
    design,
    stations,
    bounds,
    keeps: choices.keep ?? corridor.keeps ?? "right",
  };

  await step(msg("Planning the trains"));
  const timed = survey.trips && pairRuns(runsOf(survey.trips, line));
  const first = layRails(layout, turnbacksFor(design, timed ?? []));
  const headwayS = choices.headway ?? survey.headwayS ?? USUAL_HEADWAY_S;
  const firstLimits = limitsByRail(first.laid);
  const workings = timed ??
    pairRuns(runsByHeadway(design, (direction) => firstLimits.get(bounds[direction])!, headwayS));
  allotPlatforms(workings, design, first.laid.turnbacks);
  const used = first.laid.turnbacks.filter(({ station, direction, isScissors }) =>
    isScissors ||
    workings.some((run) =>
      run.next?.direction === -direction && run.direction === direction &&
      endOf(run).station === station
    )
  );
  const { laid, rails } = layRails(layout, used);
  const limits = limitsByRail(laid);

  const fit = line.isGuessed ? undefined : measureFit(laid, survey.patterns);
  describeLine({ survey, line, corridor, laid, workings, choices, fit }, notes);
  if (!timed) {
    notes[choices.headway ?? survey.headwayS ? "taken" : "guessed"].push(
      msg("A train every {headway} s (--headway), from {first} to {last}", {
        headway: headwayS,
        first: timeOfDay(FIRST_TRAIN_S),
        last: timeOfDay(LAST_TRAIN_S),
      }),
    );
  }
  const id = choices.id ?? impliedManifest(slug).id;
  const { author, attribution } = survey.credit;
  const license = choices.license ?? (survey.credit.license || "Under the feed's own terms");
  const colour = survey.route.colour ?? USUAL_COLOUR;
  const size = `${english(countStations(stations.length))} in ${
    (design.lengthM / 1000).toFixed(1)
  } km`;
  const manifest = tag("file", { type: "pack", id, version: "1.0.0", format: 1 }, [
    textTag("title", title),
    textTag("author", author),
    textTag("license", license),
    textTag("description", `${size}. ${attribution}`),
    ...requires.map(({ id, range }) => tag("requires", { id, version: range })),
  ]);
  const speedsKmh = [...limits.values()].flat().map(({ speedKmh }) => speedKmh);
  const files = new Map([
    ["pack.xml", `${manifest}\n`],
    [
      "track.xml",
      mapFile([
        trackXml(rails),
        "",
        ...signalsXml(laid, blockLengthM(workings)),
        "",
        ...limitsXml(limits),
      ]),
    ],
    ["stations.xml", mapFile(stationsXml(laid, passengersAnHour(workings)))],
    ["scenery.xml", mapFile(sceneryXml(laid))],
    ["city.xml", mapFile(cityXml(laid, survey.projection.origin.lat))],
    ["train.xml", mapFile(trainXml(kit, colour, speedsKmh))],
    ["timetable.xml", mapFile(timetableXml(workings, laid))],
    ["picture.svg", planSvg(laid, { title, colour, attribution })],
  ]);

  await step(msg("Checking the pack"));
  const diagnostics = await library.check(packOf(files, id));
  const fault = diagnostics.find(({ severity }) => severity === "error");
  if (fault) {
    throw new ImportError(
      msg("No sound pack could be made of this route: {reason}", { reason: fault.message }),
    );
  }
  notes.warnings.push(
    ...diagnostics.slice(0, 10).map(describeDiagnostic),
  );
  const summary = {
    id,
    title,
    stations,
    services: workings.length,
    lengthM: design.lengthM,
    fit,
    ...notes,
  };
  files.set("import.txt", `${summaryText(summary)}\n\n${attribution}\nLicence: ${license}\n`);
  return { files, summary };
}
