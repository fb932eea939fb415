import { clamp } from "../../../geometry/mod.ts";
import { timeOfDay } from "../../../packs/mod.ts";
import { type Group, groupRuns } from "../timetable/group_runs.ts";
import { startOf } from "../timetable/runs.ts";
import { APPEAR_S, LAST_DWELL_S, type PairedRun } from "../timetable/turn_trains.ts";
import { type LaidLayout, stopName } from "./layout.ts";
import { tag } from "../../writing/xml.ts";

/** The least time that a train stands. A late one leaves as soon as it has. */
const DWELL_S = { least: 12, most: 20 };

function namesOf(groups: readonly Group[], { bounds }: LaidLayout): Map<PairedRun, string> {
  const taken = new Set<string>();
  return new Map(groups.flatMap((group) => {
    const { direction, calls: [first] } = group[0]!;
    const letter = bounds[direction][0]!.toUpperCase();
    const time = timeOfDay(first!.departS).replace(/:\d\d$/, "").replace(":", "").padStart(4, "0");
    // A repeated service's runs are named with a hyphen, so the two kinds never clash.
    const stem = group.length > 1 ? letter : `${letter}${time}`;
    let name = stem;
    for (let count = 2; taken.has(name); count++) {
      name = `${stem}${group.length > 1 ? "" : "."}${count}`;
    }
    taken.add(name);
    return group.map((run) => [run, name] as const);
  }));
}

function headwaysXml(group: Group): string[] {
  const startsS = group.map((run) => startOf(run).departS);
  return startsS.slice(1).flatMap((untilS, index) => {
    const every = untilS - startsS[index]!;
    return startsS[index + 2] === untilS + every
      ? []
      : tag("headway", { every, until: timeOfDay(untilS) });
  });
}

function callsXml(run: PairedRun, { stations, turnbacks }: LaidLayout): string[] {
  return run.calls.map(({ station, arriveS, departS }, index) => {
    const isFirst = index === 0;
    const isLast = index === run.calls.length - 1;
    const platform = isFirst ? run.firstPlatform : isLast ? run.lastPlatform : run.direction;
    const hasChoice = turnbacks.some((turnback) => turnback.station === station);
    const call = {
      station: stations[station],
      stop: hasChoice ? stopName(platform, run.direction) : undefined,
    };
    if (isFirst) return tag("call", call);
    if (isLast) {
      return tag("call", {
        ...call,
        arrive: timeOfDay(arriveS),
        dwell: run.next ? DWELL_S.least : LAST_DWELL_S,
      });
    }
    const dwell = clamp(departS - arriveS, DWELL_S.least, DWELL_S.most);
    return tag("call", {
      ...call,
      // One time for both is when the train leaves.
      arrive: arriveS < departS ? timeOfDay(arriveS) : undefined,
      depart: timeOfDay(departS),
      dwell: dwell === DWELL_S.most ? undefined : dwell,
    });
  });
}

export function timetableXml(workings: readonly PairedRun[], layout: LaidLayout): string[] {
  const groups = groupRuns(workings);
  const names = namesOf(groups, layout);
  return groups.flatMap((group) => {
    const run = group[0]!;
    const next = group.find(({ next }) => next)?.next;
    const { departS } = startOf(run);
    const attributes = {
      name: names.get(run),
      consist: "train",
      appear: timeOfDay(Math.max(0, departS - APPEAR_S)),
      depart: timeOfDay(departS),
      next: next && names.get(next),
    };
    return [tag("service", attributes, [...headwaysXml(group), ...callsXml(run, layout)]), ""];
  });
}
