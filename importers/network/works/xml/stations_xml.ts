import { mapFile, tag } from "../../../writing/xml.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { sum } from "../../maths/statistics.ts";
import type { Brief } from "../../survey/brief.ts";
import type { StationSite } from "../../survey/survey.ts";
import type { Journey } from "../workings/journey.ts";
import { directionAttribute, type StopBook, type StopMark } from "./stop_book.ts";

/** At the peak, for each metre of train: as many as can board within a short dwell. */
const BOARDERS_PER_M = 0.3;
/** A day's trains are taken to be spread over this many hours. */
const HOURS_OF_SERVICE = 18;
/** Else a crowd would gather all day at a platform that few trains use, and hold up the next that did. */
const PATIENCE = "10 min";
const PLAYER = { backM: 4, asideM: 2.6, yawDeg: 156 };

function passengersAnHour(
  journeys: readonly Journey[],
  trains: LineTrains,
): Map<StationSite, number> {
  const calls = [...Map.groupBy(journeys, ({ trip }) => trip?.pattern)].flatMap((
    [pattern, { length }],
  ) =>
    pattern?.stops.slice(0, -1).map(({ site }) => ({
      site,
      trainsM: length * trains.get(pattern.line)!.lengthM,
    })) ?? []
  );
  return new Map(
    Map.groupBy(calls, ({ site }) => site).entries().map(([site, here]) => {
      const rate = (BOARDERS_PER_M * sum(here.map(({ trainsM }) => trainsM))) / HOURS_OF_SERVICE;
      return [site, 10 * Math.ceil(rate / 10)];
    }),
  );
}

function stopXml({ name, rail, atM, direction, side, lengthM }: StopMark): string {
  const place = { name, rail, at: atM, direction: directionAttribute(direction) };
  return side === "none" ? tag("siding", place) : tag("stop", { ...place, side, length: lengthM });
}

/** On the platform, by the cab, looking back along the train. */
function playerXml({ rail, atM, direction, side }: StopMark, floorM: number): string {
  const sign = side === "left" ? -1 : 1;
  const place = {
    rail,
    at: atM - direction * PLAYER.backM,
    direction: directionAttribute(direction),
    offset: sign * PLAYER.asideM,
  };
  const pose = [tag("position", { y: floorM }), tag("rotation", { yaw: sign * PLAYER.yawDeg })];
  return tag("player", place, [pose.join(" ")]);
}

/** `journeys` are those of the busiest day. */
export function stationsXml(
  { survey, kit }: Brief,
  stops: StopBook,
  journeys: readonly Journey[],
  trains: LineTrains,
): string {
  const rates = passengersAnHour(journeys, trains);
  const stations = survey.stations.filter((site) => stops.stations.has(site)).map((site) =>
    tag("station", { name: site.name }, [
      ...stops.stations.get(site)!.map(stopXml),
      `${tag("passengers", { rate: rates.get(site) ?? 10, patience: PATIENCE })} ${
        tag("sound", { use: kit.ambience.crowd })
      }`,
    ])
  );
  const { course, line } = journeys.find(({ trip }) => trip)!;
  return mapFile([
    ...stations,
    "",
    playerXml(stops.markOf(course.berths[0]!), trains.get(line)!.floorM),
  ]);
}
