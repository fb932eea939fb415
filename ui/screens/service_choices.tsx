import type { JSX } from "preact";
import { FREE_DRIVE, type Service, timeOfDay } from "../../packs/mod.ts";
import type { Start } from "../start.ts";
import { usualService } from "../drive.ts";
import { t } from "../text/t.ts";
import { Choice } from "./choice.tsx";

function clock(timeS: number): string {
  return timeOfDay(timeS).replace(/:00$/, "");
}

function describe({ name, pattern, departS, calls }: Service): string {
  const way = t("{origin} to {destination}", {
    origin: calls[0]!.station,
    destination: calls.at(-1)!.station,
  });
  return pattern === undefined ? `${clock(departS)} ${way} (${name})` : `${way} (${pattern})`;
}

interface Props {
  /** Absent until the line has been read. */
  readonly services: readonly Service[] | undefined;
  readonly drive: Start;
  onChoose(drive: Start): void;
}

/** A service, the station to start at, and for a repeated service the time of day. */
export function ServiceChoices({ services, drive, onChoose }: Props): JSX.Element {
  const kindOf = ({ pattern, name }: Service): string => pattern ?? name;
  const kinds = Map.groupBy(services ?? [], kindOf);
  const chosen = drive.service === undefined
    ? usualService(services ?? [])
    : services?.find(({ name }) => name === drive.service);
  const runs = (chosen && kinds.get(kindOf(chosen))) ?? [];
  const fromCall = drive.fromCall ?? 0;
  const starts =
    chosen?.calls.slice(0, -1).flatMap(({ station, pass }, index) =>
      pass ? [] : [[index, station] as const]
    ) ?? [];
  const timeAt = ({ calls, departS }: Service): number =>
    calls[fromCall]?.departS ?? calls[fromCall]?.arriveS ?? departS;
  const chooseKind = (kind: string): void => {
    const ofKind = kinds.get(kind) ?? [];
    const run = ofKind.find(({ departS }) => departS >= (chosen?.departS ?? 0)) ?? ofKind[0];
    onChoose({ ...drive, service: run?.name ?? FREE_DRIVE, place: undefined, fromCall: undefined });
  };
  return (
    <>
      <Choice
        label={t("Service")}
        options={services
          ? [...Array.from(kinds, ([kind, [first]]) => [kind, describe(first!)] as const), [
            FREE_DRIVE,
            t("Free drive"),
          ]]
          : []}
        value={chosen ? kindOf(chosen) : FREE_DRIVE}
        onChoose={chooseKind}
      />
      {(starts.length > 1 || runs.length > 1) && (
        <div class="pair">
          <Choice
            label={t("From")}
            options={starts}
            value={fromCall}
            onChoose={(index) => onChoose({ ...drive, fromCall: index })}
          />
          <Choice
            label={t("Time")}
            options={runs.map((run) => [run.name, clock(timeAt(run))])}
            value={chosen!.name}
            onChoose={(service) => onChoose({ ...drive, service })}
          />
        </div>
      )}
    </>
  );
}
