import type { JSX } from "preact";
import { FREE_DRIVE, type Service } from "../../../packs/mod.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { usualService } from "../../kit/start/usual_service.ts";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";
import { clock, TimeChoice } from "./time_choice.tsx";

/** Services that are written one by one are listed as one kind, once this many make the same calls. */
const FEWEST_ALIKE = 4;

/** The kind of every empty run. A name has no spaces round it, so this is no service's. */
const EMPTY_RUNS = " empty";

function kindsOf(all: readonly Service[]): Map<string, Service[]> {
  const services = all.filter(({ isEmpty }) => !isEmpty);
  const empties = all.filter(({ isEmpty }) => isEmpty).sort((a, b) => a.departS - b.departS);
  const wayOf = ({ calls }: Service): string => JSON.stringify(calls.map(({ station }) => station));
  const alike = Map.groupBy(services.filter(({ pattern }) => pattern === undefined), wayOf);
  const kinds = Map.groupBy(services, (service) => {
    const others = alike.get(wayOf(service)) ?? [];
    return service.pattern ?? (others.length >= FEWEST_ALIKE ? others[0]! : service).name;
  });
  return empties.length > 0 ? kinds.set(EMPTY_RUNS, empties) : kinds;
}

function describeWay({ calls }: Service): string {
  return t("{origin} to {destination}", {
    origin: calls[0]!.station,
    destination: calls.at(-1)!.station,
  });
}

/** One that ends where it began goes through a siding to the other platform. */
function describeEmptyRun(run: Service): string {
  const { station } = run.calls[0]!;
  const isTurning = station === run.calls.at(-1)!.station;
  const way = isTurning ? t("Turning at {station}", { station }) : describeWay(run);
  return `${clock(run.departS)} ${way}`;
}

function describe(runs: readonly Service[]): string {
  const { name, pattern, departS, isEmpty } = runs[0]!;
  if (isEmpty) return `${t("Empty runs")} (${runs.length} ×)`;
  const way = describeWay(runs[0]!);
  if (pattern !== undefined) return `${way} (${pattern})`;
  return runs.length > 1 ? `${way} (${runs.length} ×)` : `${clock(departS)} ${way} (${name})`;
}

interface Props {
  /** Absent until the line has been read. */
  readonly services: readonly Service[] | undefined;
  readonly drive: DriveStart;
  onChoose(drive: DriveStart): void;
}

/** A service, the station to start at, and for a repeated service the time of day. */
export function ServiceChoices({ services, drive, onChoose }: Props): JSX.Element {
  const kinds = kindsOf(services ?? []);
  const chosen = drive.service === undefined
    ? usualService(services ?? [])
    : services?.find(({ name }) => name === drive.service);
  const [kind = FREE_DRIVE, runs = []] = kinds.entries().find(([, all]) => all.includes(chosen!)) ??
    [];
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
      <Select
        label={t("Service")}
        options={services
          ? [...Array.from(kinds, ([kind, all]) => [kind, describe(all)] as const), [
            FREE_DRIVE,
            t("Free drive"),
          ]]
          : []}
        value={kind}
        onChoose={chooseKind}
      />
      {kind === EMPTY_RUNS && (
        <TimeChoice
          choices={runs.map((run) => ({
            service: run.name,
            timeS: run.departS,
            text: describeEmptyRun(run),
          }))}
          service={chosen!.name}
          onChoose={(service) => onChoose({ ...drive, service, fromCall: undefined })}
        />
      )}
      {kind !== EMPTY_RUNS && (starts.length > 1 || runs.length > 1) && (
        <div class="pair">
          <Select
            label={t("From")}
            options={starts}
            value={fromCall}
            onChoose={(index) => onChoose({ ...drive, fromCall: index })}
          />
          <TimeChoice
            choices={runs.map((run) => ({
              service: run.name,
              timeS: timeAt(run),
              text: clock(timeAt(run)),
            }))}
            service={chosen!.name}
            onChoose={(service) => onChoose({ ...drive, service })}
          />
        </div>
      )}
    </>
  );
}
