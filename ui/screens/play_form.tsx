import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeNeed, describePlace, FREE_DRIVE, startingPlaces } from "../../packs/mod.ts";
import type { App } from "../app.ts";
import type { Start } from "../start.ts";

import { reword } from "../records/reword.ts";
import { ChangeStatus } from "../shelf/change_status.tsx";
import { phrase, t } from "../text/t.ts";
import { translated } from "../text/translate.ts";
import { Choice } from "./choice.tsx";
import { ServiceChoices } from "./service_choices.tsx";
import { usePreview } from "./use_preview.ts";

/** The player gets the train this long before it is due to leave. */
const [LEAD_S, COLD_LEAD_S] = [8, 20];

const PLACES = [
  phrase("{rail}, from its start"),
  phrase("{rail}, from its end"),
  phrase("{station}, stop {number}"),
];

/** Everything is chosen already, so that Enter drives. */
export function PlayForm({ app }: { app: App }): JSX.Element {
  const { shelf } = app;
  const library = shelf.library.value;
  const [drive, setDrive] = useState<Start>(app.offeredDrive);
  const { world, refusal, hasNoTrain } = usePreview(drive, library);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void shelf.readLibrary(), []);
  useLayoutEffect(() => queueMicrotask(() => button.current?.focus()), []);

  const packs = library?.packs ?? [];
  const line = packs.find(({ id }) => id === drive.pack);
  const hasTrack = (world?.track.rails.length ?? 0) > 0;
  const isFree = drive.service === FREE_DRIVE || world?.services.length === 0;
  const trains = packs.flatMap(({ id, title, consists }) =>
    consists.map((name) => [`${id}:${name}`, `${title}: ${name}`] as const)
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!refusal) app.play({ ...drive, leadS: drive.isCold ? COLD_LEAD_S : LEAD_S });
  };
  return (
    <form
      class="settings play"
      onSubmit={submit}
      onKeyDown={(event) =>
        event.key === "Enter" && event.target instanceof HTMLSelectElement && submit(event)}
    >
      <div class="picture">{line?.picture && <img src={line.picture} alt="" />}</div>
      <p class="aside">{translated(world, line?.description ?? "") ?? line?.description}</p>
      <Choice
        label={t("Line")}
        options={packs.filter(({ hasMap }) => hasMap).map(({ id, title }) => [id, title])}
        value={drive.pack}
        onChoose={(pack) => setDrive({ pack })}
      />
      {(!world || hasTrack) && (
        <ServiceChoices services={world?.services} drive={drive} onChoose={setDrive} />
      )}
      {world && hasTrack && isFree && (
        <Choice
          label={t("Start at")}
          options={[
            [undefined, t("The first place that fits")],
            ...startingPlaces(world).map((place) =>
              [place, reword(describePlace(world, place), PLACES)] as const
            ),
          ]}
          value={drive.place}
          onChoose={(place) => setDrive({ ...drive, service: FREE_DRIVE, place })}
        />
      )}
      {(!world || hasTrack) && (
        <Choice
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
          <Choice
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
          <Choice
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
            <Choice
              label={t("Start")}
              options={[[undefined, t("In the cab")], [true, t("On the platform")]] as const}
              value={drive.isOnFoot || undefined}
              onChoose={(isOnFoot) => setDrive({ ...drive, isOnFoot })}
            />
          )}
          {!drive.isOnFoot && (
            <Choice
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
      {hasNoTrain && (
        <p class="aside">
          {hasTrack ? t("No train here fits this track.") : t("There is no track here.")}
        </p>
      )}
      {refusal && <p class="trouble" role="alert">{refusal}</p>}
      {(shelf.progress.value || shelf.outcome.value?.isFailure) && <ChangeStatus shelf={shelf} />}
      <div class="buttons">
        <button type="submit" class="primary" ref={button} disabled={refusal !== undefined}>
          {hasNoTrain ? t("Look around") : drive.isOnFoot ? t("Walk") : t("Drive")}
        </button>
        {line?.missing.map((need) => (
          <button
            key={need.id}
            type="button"
            onClick={() => shelf.install(need)}
          >
            {t("Install {pack}", { pack: describeNeed(need) })}
          </button>
        ))}
      </div>
    </form>
  );
}
