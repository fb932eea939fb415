import type { JSX } from "preact";
import type { Service } from "../../../packs/mod.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { usualRunOf } from "../../kit/start/usual_service.ts";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";
import { clock, TimeChoice } from "./time_choice.tsx";

interface Props {
  /** Those of one line. */
  readonly runs: readonly Service[];
  readonly chosen: Service;
  readonly drive: DriveStart;
  onChoose(drive: DriveStart): void;
}

/** A run, from one of its calls. */
interface Departure {
  readonly run: Service;
  readonly call: number;
  readonly timeS: number;
}

function destinationOf({ destination, calls }: Service): string {
  return destination ??
    (calls.findLast(({ stops }) => stops[0]!.side !== "none") ?? calls.at(-1)!).station;
}

export function leavesAtS({ calls, departS }: Service, call = 0): number {
  return calls[call]?.departS ?? calls[call]?.arriveS ?? departS;
}

function startsOf({ calls }: Service): string[] {
  return calls.slice(0, -1).filter(({ pass, stops }) => !pass && stops[0]!.side !== "none")
    .map(({ station }) => station);
}

/** The stations that some runs set off from: in their order, and each branch before the station where it joins. */
function stationsOf(runs: readonly Service[]): string[] {
  const stations: string[] = [];
  const patterns = new Map(runs.map((run) => [run.place, run]));
  for (
    const starts of Array.from(patterns.values(), startsOf).sort((a, b) => b.length - a.length)
  ) {
    let before = stations.length;
    for (const station of starts.toReversed()) {
      if (stations.includes(station)) before = stations.indexOf(station);
      else stations.splice(before, 0, station);
    }
  }
  return stations;
}

function departuresFrom(runs: readonly Service[], from: string): Departure[] {
  return runs.flatMap((run) => {
    const call = run.calls.slice(0, -1).findIndex(({ station, pass }) => station === from && !pass);
    return call < 0 ? [] : { run, call, timeS: leavesAtS(run, call) };
  }).sort((a, b) => a.timeS - b.timeS);
}

/** A run of a line, as a passenger would find it: by where it goes, where from, and when. */
export function JourneyChoices({ runs, chosen, drive, onChoose }: Props): JSX.Element {
  const byDestination = Map.groupBy(runs, destinationOf);
  const alike = byDestination.get(destinationOf(chosen))!;
  const { station: from } = chosen.calls[drive.fromCall ?? 0] ?? chosen.calls[0]!;
  const departures = departuresFrom(alike, from);
  const nowS = leavesAtS(chosen, drive.fromCall);

  const take = ({ run, call }: Omit<Departure, "timeS">): void =>
    onChoose({ ...drive, service: run.name, fromCall: call || undefined });
  const chooseStation = (station: string): void => {
    const there = departuresFrom(alike, station);
    take(
      there.find(({ run }) => run === chosen) ?? there.find(({ timeS }) => timeS >= nowS) ??
        there.at(-1)!,
    );
  };
  const stations = stationsOf(alike);

  return (
    <>
      <Select
        label={t("To")}
        options={[...byDestination].sort(([, a], [, b]) => b.length - a.length)
          .map(([destination, all]) => [destination, `${destination} (${all.length} ×)`])}
        value={destinationOf(chosen)}
        onChoose={(destination) =>
          take({ run: usualRunOf(byDestination.get(destination)!, nowS)!, call: 0 })}
      />
      <div class="pair">
        <Select
          label={t("From")}
          options={(stations.includes(from) ? stations : [from, ...stations]).map((
            station,
          ) => [station, station])}
          value={from}
          onChoose={chooseStation}
        />
        <TimeChoice
          choices={departures.map(({ run, timeS }) => ({
            service: run.name,
            timeS,
            text: clock(timeS),
          }))}
          service={chosen.name}
          onChoose={(service) => take(departures.find(({ run }) => run.name === service)!)}
        />
      </div>
    </>
  );
}
