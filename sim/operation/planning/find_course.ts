import {
  type Message,
  metres,
  msg,
  type Problems,
  quoted,
  type Service,
} from "../../../packs/mod.ts";
import type { Ground } from "../../train/feel_track.ts";
import type { Formation } from "../../train/formation.ts";
import { checkGauge } from "./check_gauge.ts";
import { CoursePlanner } from "./course_planner.ts";
import type { Course } from "./plan.ts";

function describeNoWay(
  { calls, consist }: Service,
  unreached: number,
  { lengthM }: Formation,
): Message {
  const station = quoted(calls[unreached]!.station);
  if (unreached === 0) {
    return msg(
      "The train {consist} is {length} long, and there is not that much track behind its stop at {station}",
      { consist: quoted(consist.name), length: metres(lengthM), station },
    );
  }
  return msg(
    "No track leads from {from} to {to}: check that the rails join, and the direction of each stop",
    { from: quoted(calls[unreached - 1]!.station), to: station },
  );
}

/** A service's shortest way from the mark of its first call. What is wrong with it is reported. */
export function findCourse(
  service: Service,
  formation: Formation,
  ground: Ground,
  planner: CoursePlanner,
  problems: Problems,
  isFormed: boolean,
): Course | undefined {
  const { calls } = service;
  const clear = planner.plan(calls, formation);
  // A train that comes from another service reverses if need be, with no stop written that way.
  const reversing = typeof clear === "number" && isFormed
    ? planner.plan(calls.with(0, { ...calls[0]!, reverse: true }), formation)
    : 0;
  if (typeof reversing !== "number") return reversing;
  const course = typeof clear === "number"
    ? new CoursePlanner(ground, new Map()).plan(calls, formation)
    : clear;
  if (typeof course === "number") {
    return problems.error(
      calls[course]!.place,
      describeNoWay(service, course, formation),
      "station",
    );
  }
  if (typeof clear === "number") {
    const { place, station } = calls[clear]!;
    const values = { station: quoted(station) };
    problems.warn(
      place,
      clear === 0
        ? msg("A buffer stop stands under the train at {station}", values)
        : msg("A buffer stop stands in the only way to {station}", values),
      "station",
    );
  }
  checkGauge(ground.track, service, course.stages.flatMap(({ route }) => route), problems);
  return course;
}
