import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeNeed, describePlace, FREE_DRIVE, startingPlaces } from "../../packs/mod.ts";
import type { App, Start } from "../app.ts";

import { ChangeStatus } from "../shelf/change_status.tsx";
import { translated } from "../text/translate.ts";
import { Choice } from "./choice.tsx";
import { ServiceChoices } from "./service_choices.tsx";
import { usePreview } from "./use_preview.ts";

/** The player gets the train this long before it is due to leave. */
const [LEAD_S, COLD_LEAD_S] = [8, 20];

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
        label="Line"
        options={packs.filter(({ hasMap }) => hasMap).map(({ id, title }) => [id, title])}
        value={drive.pack}
        onChoose={(pack) => setDrive({ pack })}
      />
      {(!world || hasTrack) && (
        <ServiceChoices services={world?.services} drive={drive} onChoose={setDrive} />
      )}
      {world && hasTrack && isFree && (
        <Choice
          label="Start at"
          options={[
            [undefined, "The first place that fits"],
            ...startingPlaces(world).map((place) => [place, describePlace(world, place)] as const),
          ]}
          value={drive.place}
          onChoose={(place) => setDrive({ ...drive, service: FREE_DRIVE, place })}
        />
      )}
      {(!world || hasTrack) && (
        <Choice
          label="Train"
          options={[[undefined, isFree ? "The first that fits" : "The service's own"], ...trains]}
          value={drive.consist}
          onChoose={(consist) => setDrive({ ...drive, consist })}
        />
      )}
      {(!world || hasTrack) && !hasNoTrain && (
        <div class="pair">
          <Choice
            label="Load"
            options={[[undefined, isFree ? "The train's own" : "The service's own"], [0, "Empty"], [
              0.5,
              "Half",
            ], [1, "Full"]]}
            value={drive.load}
            onChoose={(load) => setDrive({ ...drive, load })}
          />
          <Choice
            label="Weather"
            options={[[undefined, "The line's own"], ["dry", "Clear"], ["wet", "Rain"], [
              "icy",
              "Snow",
            ]] as const}
            value={drive.weather}
            onChoose={(weather) => setDrive({ ...drive, weather })}
          />
        </div>
      )}
      {!hasNoTrain && (
        <Choice
          label="Cab"
          options={[[undefined, "Ready to go"], [true, "Cold, with the key off"]] as const}
          value={drive.isCold}
          onChoose={(isCold) => setDrive({ ...drive, isCold })}
        />
      )}
      {hasNoTrain && (
        <p class="aside">
          {hasTrack ? "No train here fits this track." : "There is no track here."}
        </p>
      )}
      {refusal && <p class="trouble" role="alert">{refusal}</p>}
      {(shelf.progress.value || shelf.outcome.value?.isFailure) && <ChangeStatus shelf={shelf} />}
      <div class="buttons">
        <button type="submit" class="primary" ref={button} disabled={refusal !== undefined}>
          {hasNoTrain ? "Look around" : "Drive"}
        </button>
        {line?.missing.map((need) => (
          <button
            key={need.id}
            type="button"
            onClick={() => shelf.install(need)}
          >
            Install {describeNeed(need)}
          </button>
        ))}
      </div>
    </form>
  );
}
