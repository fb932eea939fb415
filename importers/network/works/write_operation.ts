/** Writes what makes a laid railway run: its stations, its signals and its timetable. */
import { msg } from "../../../packs/mod.ts";
import type { PatternCourse } from "../layout/layout.ts";
import type { LineTrains } from "../layout/line_train.ts";
import { minBy } from "../maths/statistics.ts";
import type { LaidRailway } from "../railway/laid_railway.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import type { Works } from "./plan_works.ts";
import { describeTimes } from "./timing/describe_times.ts";
import { Legs } from "./timing/legs.ts";
import { ContestedPlaces } from "./timing/places.ts";
import { timeJourneys } from "./timing/time_journeys.ts";
import { depotsXml } from "./xml/depots_xml.ts";
import { signalsXml } from "./xml/signals_xml.ts";
import { stationsXml } from "./xml/stations_xml.ts";
import { StopBook } from "./xml/stop_book.ts";
import { type TimedDays, TimetableWriter } from "./xml/timetable_xml.ts";
import { Waypoints } from "./xml/waypoints.ts";

function timeDays(
  { survey, notes }: Brief,
  works: Works,
  laid: LaidRailway,
  trains: LineTrains,
): TimedDays {
  const places = new ContestedPlaces(laid, works.courses, [
    ...laid.layout.platforms,
    ...works.sidings,
  ]);
  const isPublished = survey.timetable !== undefined;
  const ground = { places, legs: new Legs(laid, places), trains, isPublished };
  const days = new Map(
    works.journeys.entries().map(([day, journeys]) => [day, timeJourneys(journeys, ground)]),
  );
  if (isPublished) describeTimes([...days.values()].flat(), notes);
  const [first] = days.values();
  const trips = first!.filter(({ journey }) => journey.trip);
  notes.guessed.push(
    msg(
      "Trips after which the train works another, and does not go out of service: {turned:,} of {trips:,}",
      { turned: trips.filter(({ next }) => next?.trip ?? next?.next).length, trips: trips.length },
    ),
  );
  return days;
}

function trainLengthsM(
  { layout, journeys }: Works,
  trains: LineTrains,
): Map<PatternCourse, number> {
  const lengthsM = new Map<PatternCourse, number>();
  for (const [{ line }, course] of layout.courses) lengthsM.set(course, trains.get(line)!.lengthM);
  for (const { line, course } of [...journeys.values()].flat()) {
    lengthsM.set(course, trains.get(line)!.lengthM);
  }
  return lengthsM;
}

export function writeOperation(
  brief: Brief,
  works: Works,
  laid: LaidRailway,
  trains: LineTrains,
): WrittenFiles {
  const days = timeDays(brief, works, laid, trains);
  const stops = new StopBook(laid, trainLengthsM(works, trains), works.sidings);
  const waypoints = new Waypoints(laid, stops, works.courses);
  const busiest = minBy(works.journeys.values(), ({ length }) => -length)!;
  const signals = signalsXml(laid, trains, stops, works.courses, works.journeys.values());
  return new Map([
    ["stations.xml", stationsXml(brief, stops, busiest, trains)],
    ...signals ? [["signals.xml", signals] as const] : [],
    ...works.spares.length > 0
      ? [["depots.xml", depotsXml(works.spares, laid, trains)] as const]
      : [],
    ["timetable.xml", new TimetableWriter(days, trains, stops, waypoints).write(brief.survey)],
  ]);
}
