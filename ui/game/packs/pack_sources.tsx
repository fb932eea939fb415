import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../kit/text/t.ts";
import type { GameDialogs } from "../navigation/game_dialogs.ts";
import { ARCHIVES, chooseFolder } from "./choose_files.ts";
import type { PackManager } from "./pack_manager.ts";

/** The ways to bring in a pack that no index offers yet, and the remembered indexes. */
export function PackSources(
  { dialogs, packManager }: { dialogs: GameDialogs; packManager: PackManager },
): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const address = useRef<HTMLInputElement>(null);
  const { indexes = [], awaited = [] } = packManager.offers.value ?? {};
  const submit = (event: Event): void => {
    event.preventDefault();
    packManager.openAddress(address.current!.value);
  };
  const takeFiles = (): void => {
    packManager.open([...picker.current!.files ?? []]);
    picker.current!.value = "";
  };
  return (
    <>
      <form class="sources" onSubmit={submit}>
        <input
          ref={address}
          type="url"
          required
          aria-label={t("Address")}
          placeholder={t("The address of a zip, or of an index.json")}
        />
        <button type="submit">{t("Add")}</button>
        <button
          type="button"
          title={t("A pack's zip, or OpenBVE routes and trains as zip, 7z or rar")}
          onClick={() => picker.current!.click()}
        >
          {t("Open a file…")}
        </button>
        <button
          type="button"
          onClick={() => chooseFolder((files) => packManager.openFolder(files))}
        >
          {t("Open a folder…")}
        </button>
        <button
          type="button"
          title={t("From a GTFS feed's zip, or an OpenStreetMap extract")}
          onClick={() => dialogs.open("city")}
        >
          {t("Import your city…")}
        </button>
        <input
          ref={picker}
          type="file"
          accept={`${ARCHIVES},.osm,.xml,.json,.pbf`}
          multiple
          hidden
          onChange={takeFiles}
        />
      </form>
      {indexes.map(({ address, trouble }) => (
        <p key={address} class="index">
          <span class={trouble ? "problem" : "aside"}>
            {trouble
              ? t(trouble)
              : (awaited.includes(address)
                ? t("Reading the index {address}…", { address })
                : t("Index: {address}", { address }))}
          </span>
          <button
            type="button"
            aria-label={t("Forget {address}", { address })}
            onClick={() => packManager.removeIndex(address)}
          >
            {t("Forget")}
          </button>
        </p>
      ))}
    </>
  );
}
