import { msg } from "../../../packs/mod.ts";
import { pause } from "../../source/pause.ts";
import { comment, mapFile, tag } from "../../writing/xml.ts";
import { convertAmbience } from "../ambience/convert_ambience.ts";
import type { Conversion } from "../conversion/conversion.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { MAIN_RAIL, readRouteLine, type RouteLine } from "../line/route_line.ts";
import { Media } from "../media/media.ts";
import { ObjectLibrary } from "../objects/object_library.ts";
import { convertBeacons } from "../safety/convert_beacons.ts";
import { readRouteScript } from "../script/read_route_script.ts";
import type { RouteScript } from "../script/route_script.ts";
import { describeScript, type RouteDescription } from "./describe_route.ts";
import { limitsXml } from "./limits_xml.ts";
import { asBoardInMiles, isInMiles } from "./miles.ts";
import { betweenPlacer } from "./place_between.ts";
import { groundPlacer, polePlacer, railPlacer, wallPlacer } from "./place_lineside.ts";
import { SignalObjects } from "./place_signals.ts";
import { singlePlacer } from "./place_singles.ts";
import { Placements } from "./placements.ts";
import { haltsOf, planRuns, type PlayerRun } from "./plan_runs.ts";
import { playerXml } from "./player_xml.ts";
import { signallingOf } from "./signals_xml.ts";
import type { Site } from "./site.ts";
import { StandardModels } from "./standard_models.ts";
import { Structures } from "./structures.ts";
import { servicesXml, stationXml } from "./timetable_xml.ts";
import { trackXml } from "./track_xml.ts";

export interface RouteChoices {
  readonly seed: number;
  /** As a service names it. */
  readonly consist: string;
  readonly trainLengthM: number;
  /** It chooses among a station's stops. */
  readonly cars: number;
  /** The variables of the train's receivers. Beacons are laid for no others. */
  readonly receivers: readonly string[];
  readonly topSpeedKmh: number;
  /** The train's, which the track is given whatever the route says. */
  readonly gaugeM: number;
}

export interface RouteFacts extends RouteDescription {
  readonly stations: readonly string[];
  /** From the first stop of the player's run to its last. */
  readonly lengthM: number;
}

/** These change nothing that a player of the pack would notice. */
const OF_NO_EFFECT = [
  "options.objectvisibility",
  "options.enablebvetshacks",
  "options.compatibletransparencymode",
  "route.developerid",
  "route.timetable",
  "route.change",
  "train.acceleration",
  "train.station",
];
/** A buffer stop on the last mark itself would be struck. */
const PAST_MARK_M = 1;
const PAUSE_EVERY_MS = 100;

async function placeBlocks(site: Site, isBare: boolean): Promise<void> {
  const { line: { grid }, conversion: { task } } = site;
  const placers = [
    groundPlacer(site),
    railPlacer(site, isBare),
    polePlacer(site),
    wallPlacer(site, "wall"),
    wallPlacer(site, "dike"),
    betweenPlacer(site),
    singlePlacer(site),
  ];
  let pausedMs = -Infinity;
  for (let block = 0; block < grid.count; block++) {
    if (performance.now() - pausedMs > PAUSE_EVERY_MS) {
      await pause(task, { doing: msg("Building the route"), share: block / grid.count });
      pausedMs = performance.now();
    }
    for (const place of placers) place(block);
  }
}

/** One between a train and its terminus is where another file of the route turns off. */
function buffersXml(site: Site, runs: readonly PlayerRun[], trainLengthM: number): string[] {
  const fromM = runs[0]!.halts[0]!.atM - trainLengthM;
  const toM = runs.at(-1)!.halts.at(-1)!.atM;
  return site.script.named("track.buffer").flatMap(({ positionM, place }) => {
    const at = site.line.grid.atM(positionM);
    if (at < fromM) return tag("buffer", { rail: MAIN_RAIL, at });
    if (at >= toM) return tag("buffer", { rail: MAIN_RAIL, at: Math.max(at, toM + PAST_MARK_M) });
    site.conversion.report.leftOut(msg("Buffer stops in the train's way"), place);
    return [];
  });
}

/** Whether most of the player's rail has no object, as when the route's are a download of their own. */
function lacksRails({ line, structures }: Site): boolean {
  const drawn = line.rails.filter((rails) => structures.model("rail", rails.get(0)!.type));
  return drawn.length < line.rails.length / 2;
}

function plainLandXml({ centre: { corners } }: RouteLine): string[] {
  const meanM = corners.reduce((sum, [, y]) => sum + y, 0) / corners.length;
  const grass = tag("material", {}, [tag("diffuse", { hex: "#5d7344" })]);
  return [
    tag("terrain", { level: meanM - 1, relief: 3 }, [grass]),
    tag("scenery", { rail: MAIN_RAIL }, [tag("formation", { left: 12, right: 12 })]),
  ];
}

function reportUnread(script: RouteScript, report: ImportReport): void {
  script.named(...OF_NO_EFFECT);
  for (const { name, place } of script.unread()) {
    const isCommand = /^(options|route|train|structure|texture|cycle|track)\.[a-z]/.test(name);
    report.leftOut(
      isCommand
        ? msg("The command {name}", { name: name.slice(0, 40) })
        : msg("Text that is no command, such as what follows a comma in a comment"),
      place,
    );
  }
}

export async function convertRoute(
  conversion: Conversion,
  path: string,
  { seed, consist, trainLengthM, cars, topSpeedKmh, gaugeM, receivers }: RouteChoices,
): Promise<RouteFacts> {
  const { download, output, report } = conversion;
  const script = readRouteScript(download, path, seed, report);
  const description = describeScript(script, download);
  const line = readRouteLine(script, conversion);
  const halts = haltsOf(line, cars, report);
  const runs = planRuns(halts, script, report);
  const signalling = signallingOf(line, script, runs, report);
  const media = new Media(conversion);
  const objects = new ObjectLibrary(conversion, media);
  const structures = new Structures(conversion, objects, script);
  const standard = new StandardModels();
  const placements = new Placements();
  const site = { conversion, script, line, structures, standard, placements };

  const isBare = lacksRails(site);
  await placeBlocks(site, isBare);
  const signalObjects = new SignalObjects(site, objects);
  const standardSignals = signalObjects.place(signalling.rules);
  if (isBare) report.approximated(msg("The route has no rail objects, so plain track is drawn"));
  const lacksGround = !structures.hasAny("ground") && (isBare || structures.isMissing("ground", 0));

  const hasMiles = isInMiles(script, line.limits);
  const limits = hasMiles ? line.limits.map(asBoardInMiles) : line.limits;

  const write = (name: string, elements: readonly string[]): void =>
    output.write(`route/${name}.xml`, mapFile(elements));
  write("track", [
    comment(`Its start is the route's track position ${line.grid.skipped * line.grid.blockM} m.`),
    trackXml({ ...line, gaugeM }, isBare, trainLengthM),
    ...buffersXml(site, runs, trainLengthM),
    ...limitsXml({ ...line, limits }, runs[0]!.halts[0]!.atM, topSpeedKmh, report),
    ...hasMiles ? [tag("speed-boards", { unit: "mph" })] : [],
  ]);
  write("signals", [
    ...signalling.xml(standardSignals),
    ...convertBeacons(conversion, script, line, { receivers, cars }),
  ]);
  write("timetable", [
    ...halts.map(stationXml),
    "",
    ...servicesXml(runs, script, consist, report),
  ]);
  write("scenery", [
    ...playerXml(runs[0]!.halts[0]!),
    ...lacksGround ? plainLandXml(line) : [],
    ...standard.xml(),
    ...signalObjects.xml(),
    ...placements.xml(),
  ]);
  write("ambience", await convertAmbience(conversion, media, script, line));
  objects.finish();
  await media.finish();

  report.converted(msg("Stations"), halts.filter(({ station }) => station).length);
  report.converted(msg("Placed objects"), placements.count);
  reportUnread(script, report);
  const { halts: first } = runs[0]!;
  return {
    ...description,
    stations: halts.map(({ name }) => name),
    lengthM: first.at(-1)!.atM - first[0]!.atM,
  };
}
