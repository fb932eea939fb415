/** A train for each line: made of the kit's cars to fit it, or else the one that the player chose. */
import { type Dependency, english, type Message, msg, type Vehicle } from "../../../packs/mod.ts";
import { comment, libraryFile, tag } from "../../writing/xml.ts";
import type { TrackPlan } from "../layout/layout.ts";
import type { LineTrain, LineTrains } from "../layout/line_train.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import type { Line, Notes } from "../survey/survey.ts";
import { describeTrain } from "./describe_train.ts";
import { type ChosenConsist, findConsist, requireFit } from "./installed_consists.ts";
import { carsOf, familiesOf, type KitFamilies, makeUp } from "./kit_cars.ts";
import { type LineNeeds, needsOf } from "./line_needs.ts";
import { LineSchedule } from "./line_schedule.ts";
import { bodyOf, performanceOf } from "./measure_train.ts";
import { tuned, tuneTrain } from "./tune_train.ts";
import { consistName, repaintsOf, writeConsist } from "./write_consist.ts";

export interface ChosenStock {
  readonly trains: LineTrains;
  readonly files: WrittenFiles;
  /** Beside what the kit requires. */
  readonly requires: readonly Dependency[];
}

interface Fitted extends Pick<LineTrain, "collection" | "isOnSight"> {
  readonly cars: readonly Vehicle[];
  readonly elements: readonly string[];
}

function fitKitTrain(
  { kit }: Brief,
  families: KitFamilies,
  needs: LineNeeds,
  schedule: LineSchedule | undefined,
): Fitted {
  const makeup = makeUp(kit, families, needs);
  const { family, collection } = makeup;
  const cars = carsOf(makeup);
  const tuning = tuneTrain(cars, family.speedKmh, needs, schedule);
  return {
    cars: tuned(cars, tuning),
    collection,
    isOnSight: needs.line.mode === "tram" ||
      (needs.line.mode === "light-rail" && collection !== "rail"),
    elements: writeConsist(kit, needs.line, makeup, tuning, needs.gaugeM),
  };
}

function fitChosenTrain({ kit }: Brief, chosen: ChosenConsist, needs: LineNeeds): Fitted {
  requireFit(chosen, needs);
  const { line } = needs;
  const { reference, consist } = chosen;
  const cars = consist.cars.map(({ vehicle }) => vehicle);
  const isStreetLine = line.mode === "tram" || line.mode === "light-rail";
  const own = cars.flatMap(({ pickups }) => pickups?.contacts ?? [])[0]?.kind;
  return {
    cars,
    collection: own ?? needs.collection ?? (isStreetLine || line.mode === "rail" ? "wire" : "rail"),
    isOnSight: isStreetLine && needs.collection !== "rail",
    elements: [
      tag(
        "consist",
        { name: consistName(line), use: reference },
        repaintsOf(kit, line, [reference]),
      ),
    ],
  };
}

/** Lines whose trains are alike share a sentence. */
function reportTrains(described: ReadonlyMap<Line, Message>, notes: Notes): void {
  for (const alike of Map.groupBy(described, ([, train]) => english(train)).values()) {
    const lines = alike.map(([{ label }]) => label).join(", ");
    notes.guessed.push(msg("The train of {lines}: {train}", { lines, train: alike[0]![1] }));
  }
}

export function chooseStock(brief: Brief, layout: TrackPlan): ChosenStock {
  const { survey, choices, kit, packs, notes } = brief;
  const chosen = choices.consist === undefined ? undefined : findConsist(packs, choices.consist);
  const families = chosen ? undefined : familiesOf(kit, packs);
  const trips = Map.groupBy(survey.timetable?.trips ?? [], ({ pattern }) => pattern.line);
  const trains = new Map<Line, LineTrain>();
  const described = new Map<Line, Message>();
  const written: string[] = [];
  for (const line of new Set(survey.patterns.map(({ line }) => line))) {
    const needs = needsOf(line, survey, layout);
    const own = trips.get(line);
    const { cars, elements, ...rest } = chosen
      ? fitChosenTrain(brief, chosen, needs)
      : fitKitTrain(brief, families!, needs, own && new LineSchedule(own, layout));
    const train = { consist: consistName(line), ...bodyOf(cars), ...performanceOf(cars), ...rest };
    trains.set(line, train);
    described.set(line, describeTrain(train, cars, needs.gaugeM));
    written.push(comment(`${line.label}: ${english(described.get(line)!)}`), ...elements, "");
  }
  reportTrains(
    new Map(
      survey.lines.filter((line) => described.has(line)).map((
        line,
      ) => [line, described.get(line)!]),
    ),
    notes,
  );
  return {
    trains,
    files: new Map([["trains.xml", libraryFile(written)]]),
    requires: chosen ? [chosen.requires] : [],
  };
}
