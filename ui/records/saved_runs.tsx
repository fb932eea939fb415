import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { timeOfDay } from "../../packs/mod.ts";
import type { Replay, Save } from "../../sim/records/mod.ts";
import type { App } from "../app.ts";
import { downloadText } from "../download_text.ts";
import { language, t } from "../text/t.ts";
import { type Entry, parseRecord } from "./record_shelf.ts";

function titleOf(record: Save | Replay, name: string, app: App): string {
  const { named } = record.kind === "save" ? record.keyframe : record.keyframes[0]!;
  const { pack } = record.drive;
  const run = {
    line: app.shelf.library.value?.packs.find(({ id }) => id === pack)?.title ?? pack,
    service: named.chosen || t("free drive"),
  };
  if (name.startsWith("autosave")) return t("Autosave: {line}, {service}", run);
  if (name.startsWith("last-run")) return t("Last run: {line}, {service}", run);
  return record.kind === "save"
    ? t("Save: {line}, {service}", run)
    : t("Replay: {line}, {service}", run);
}

function detailOf(record: Save | Replay): string {
  if (record.kind === "replay") {
    return t("{from} to {until}", {
      from: timeOfDay(record.keyframes[0]!.named.timeS),
      until: timeOfDay(record.keyframes.at(-1)!.named.timeS),
    });
  }
  const { timeS, trains, chosen } = record.keyframe.named;
  const train = trains.find(({ service }) => service === chosen);
  if (!train || !chosen) return timeOfDay(timeS);
  const place = { time: timeOfDay(timeS), station: train.station };
  return train.readyS === null
    ? t("{time}, towards {station}", place)
    : t("{time}, at {station}", place);
}

/** The browser's own way to write a date, so long as that is in the player's language. */
function dateLocale(): string {
  return navigator.languages.find((code) => code.startsWith(language.value)) ?? language.value;
}

function Row({ app, entry, onRemove }: { app: App; entry: Entry; onRemove(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { record, name, writtenMs } = entry;
  const { title, detail } = typeof record === "string"
    ? { title: name, detail: t("It cannot be used: {reason}", { reason: record }) }
    : { title: titleOf(record, name, app), detail: detailOf(record) };
  return (
    <li aria-label={title}>
      <div>
        <strong>{title}</strong>
        <p class={typeof record === "string" ? "trouble" : "aside"}>
          {detail} · {new Date(writtenMs).toLocaleString(dateLocale(), {
            dateStyle: "medium",
            timeStyle: "short",
          })}
        </p>
      </div>
      {typeof record !== "string" && (
        <button
          type="button"
          class="primary"
          onClick={() => app.openRecord(record)}
        >
          {record.kind === "save" ? t("Resume") : t("Watch")}
        </button>
      )}
      <button type="button" onClick={() => downloadText(name, entry.text)}>{t("Download")}</button>
      <button
        type="button"
        onBlur={() => setAsking(false)}
        onClick={isAsking ? onRemove : () => setAsking(true)}
      >
        {isAsking ? t("Really delete") : t("Delete")}
      </button>
    </li>
  );
}

export function SavedRuns({ app }: { app: App }): JSX.Element {
  const [entries, setEntries] = useState<readonly Entry[]>();
  const [trouble, setTrouble] = useState<string>();
  const onError = (error: Error): void => setTrouble(error.message);
  const refresh = (): void => void app.records.entries().then(setEntries, onError);
  useEffect(() => {
    refresh();
    void app.shelf.readLibrary();
  }, []);
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const record = parseRecord(await file.text());
    input.value = "";
    if (typeof record === "string") {
      setTrouble(t("Cannot use {file}: {reason}", { file: file.name, reason: record }));
    } else app.openRecord(record);
  };
  return (
    <div class="saved-runs">
      {entries?.length === 0 && (
        <p class="aside">
          {t("Nothing yet. A drive is saved as it goes, and from its pause menu.")}
        </p>
      )}
      <ul>
        {entries?.map((entry) => (
          <Row
            key={entry.name}
            app={app}
            entry={entry}
            onRemove={() => app.records.remove(entry.name).then(refresh, onError)}
          />
        ))}
      </ul>
      {trouble && <p class="trouble" role="alert">{trouble}</p>}
      <label class="aside">
        {t("Open a save or a replay from a file")}{" "}
        <input
          type="file"
          onChange={({ currentTarget }) => openFile(currentTarget).catch(onError)}
        />
      </label>
    </div>
  );
}
