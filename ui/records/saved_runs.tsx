import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { timeOfDay } from "../../packs/mod.ts";
import type { Replay, Save } from "../../sim/records/mod.ts";
import type { App } from "../app.ts";
import { type Entry, parseRecord } from "./record_shelf.ts";

function describe(
  record: Save | Replay,
  name: string,
  app: App,
): { title: string; detail: string } {
  const { named } = record.kind === "save" ? record.keyframe : record.keyframes[0]!;
  const { pack } = record.drive;
  const line = app.shelf.library.value?.packs.find(({ id }) => id === pack)?.title ?? pack;
  const train = named.trains.find(({ service }) => service === named.chosen);
  const kind = name.startsWith("autosave")
    ? "Autosave"
    : name.startsWith("last-run")
    ? "Last run"
    : record.kind === "save"
    ? "Save"
    : "Replay";
  const until = record.kind === "replay"
    ? ` to ${timeOfDay(record.keyframes.at(-1)!.named.timeS)}`
    : "";
  const place = train && named.chosen
    ? `, ${train.readyS === null ? "towards" : "at"} ${train.station}`
    : "";
  return {
    title: `${kind}: ${line}, ${named.chosen || "free drive"}`,
    detail: `${timeOfDay(named.timeS)}${until}${until ? "" : place}`,
  };
}

function download({ name, text }: Entry): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

function Row({ app, entry, onRemove }: { app: App; entry: Entry; onRemove(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { record, name, writtenMs } = entry;
  const { title, detail } = typeof record === "string"
    ? { title: name, detail: `It cannot be used: ${record}` }
    : describe(record, name, app);
  return (
    <li aria-label={title}>
      <div>
        <strong>{title}</strong>
        <p class={typeof record === "string" ? "trouble" : "aside"}>
          {detail} · {new Date(writtenMs).toLocaleString(undefined, {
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
          {record.kind === "save" ? "Resume" : "Watch"}
        </button>
      )}
      <button type="button" onClick={() => download(entry)}>Download</button>
      <button
        type="button"
        onBlur={() => setAsking(false)}
        onClick={isAsking ? onRemove : () => setAsking(true)}
      >
        {isAsking ? "Really delete" : "Delete"}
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
    if (typeof record === "string") setTrouble(`Cannot use ${file.name}: ${record}`);
    else app.openRecord(record);
  };
  return (
    <div class="saved-runs">
      {entries?.length === 0 && (
        <p class="aside">Nothing yet. A drive is saved as it goes, and from its pause menu.</p>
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
        Open a save or a replay from a file{" "}
        <input
          type="file"
          onChange={({ currentTarget }) => openFile(currentTarget).catch(onError)}
        />
      </label>
    </div>
  );
}
