import type { JSX } from "preact";
import { findDay, FREE_DRIVE, type World } from "../../../packs/mod.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";
import { LineChoices } from "./line_choices.tsx";
import { PlaceChoices } from "./place_choices.tsx";
import { ServiceChoices } from "./service_choices.tsx";

interface Props {
  /** Absent until the line has been read. */
  readonly world?: World;
  readonly drive: DriveStart;
  readonly trains: readonly (readonly [reference: string, title: string])[];
  readonly hasNoTrain?: boolean;
  setDrive(drive: DriveStart): void;
}

/** All that a player chooses for a drive of their own. */
export function DriveChoices({ world, drive, trains, hasNoTrain, setDrive }: Props): JSX.Element {
  const hasTrack = (world?.track.rails.length ?? 0) > 0;
  const isFree = drive.service === FREE_DRIVE || world?.services.length === 0;
  return (
    <>
      {world?.days && world.days.length > 1 && (
        <Select
          label={t("Day")}
          options={world.days.map(({ name }) => [name, name])}
          value={findDay(world.days, drive.day ?? "")?.name}
          onChoose={(day) =>
            setDrive({
              ...drive,
              day: day === world.days![0]!.name ? undefined : day,
              ...!isFree && { service: undefined, fromCall: undefined },
            })}
        />
      )}
      {world?.services.some(({ line }) => line)
        ? <LineChoices services={world.services} drive={drive} onChoose={setDrive} />
        : (!world || hasTrack) && (
          <ServiceChoices services={world?.services} drive={drive} onChoose={setDrive} />
        )}
      {world && hasTrack && isFree && (
        <PlaceChoices
          world={world}
          place={drive.place}
          onChoose={(place) => setDrive({ ...drive, service: FREE_DRIVE, place })}
        />
      )}
      {(!world || hasTrack) && (
        <Select
          label={t("Train")}
          options={[
            [undefined, isFree ? t("The first that fits") : t("The service's own")],
            ...trains,
          ]}
          value={drive.consist}
          onChoose={(consist) => setDrive({ ...drive, consist })}
        />
      )}
      {(!world || hasTrack) && !hasNoTrain && (
        <div class="pair">
          <Select
            label={t("Load")}
            options={[[undefined, isFree ? t("The train's own") : t("The service's own")], [
              0,
              t("Empty"),
            ], [
              0.5,
              t("Half"),
            ], [1, t("Full")]]}
            value={drive.load}
            onChoose={(load) => setDrive({ ...drive, load })}
          />
          <Select
            label={t("Weather")}
            options={[[undefined, t("The line's own")], ["dry", t("Clear")], ["wet", t("Rain")], [
              "icy",
              t("Snow"),
            ]] as const}
            value={drive.weather}
            onChoose={(weather) => setDrive({ ...drive, weather })}
          />
        </div>
      )}
      {!hasNoTrain && (
        <div class="pair">
          {world?.player && (
            <Select
              label={t("Start")}
              options={[[undefined, t("In the cab")], [true, t("On the platform")]] as const}
              value={drive.isOnFoot || undefined}
              onChoose={(isOnFoot) => setDrive({ ...drive, isOnFoot })}
            />
          )}
          {!drive.isOnFoot && (
            <Select
              label={t("Cab")}
              options={[[undefined, t("Ready to go")], [
                true,
                t("Cold, with the key off"),
              ]] as const}
              value={drive.isCold || undefined}
              onChoose={(isCold) => setDrive({ ...drive, isCold })}
            />
          )}
        </div>
      )}
    </>
  );
}
