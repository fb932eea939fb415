import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { dataKindOf } from "../../../packs/mod.ts";
import { phrase, t } from "../../kit/text/t.ts";
import { chooseFolder } from "../packs/choose_files.ts";
import type { PackManager } from "../packs/pack_manager.ts";

const KIND_NAMES = {
  feed: phrase("Timetable"),
  map: phrase("Map"),
  elevation: phrase("Heights"),
} as const;

/** The files that have been brought, and the ways to bring more. */
export function CityFiles({ packManager }: { packManager: PackManager }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const files = packManager.city.files.value;
  const isBusy = packManager.progress.value !== undefined;
  const takeFiles = (): void => {
    packManager.open([...picker.current!.files ?? []]);
    picker.current!.value = "";
  };
  return (
    <div class={files.length === 0 ? "city-files empty" : "city-files"}>
      {files.length === 0 && (
        <p>{t("Drop a timetable or a map of your city here, or both together.")}</p>
      )}
      {files.map((file) => (
        <span key={file.name} class="city-file">
          <span class="aside">{t(KIND_NAMES[dataKindOf(file.name)])}</span> {file.name}
          <button
            type="button"
            disabled={isBusy}
            aria-label={t("Leave out {file}", { file: file.name })}
            onClick={() => packManager.removeCityFile(file)}
          >
            ×
          </button>
        </span>
      ))}
      <button
        type="button"
        class={files.length === 0 ? "primary" : undefined}
        onClick={() => picker.current!.click()}
      >
        {files.length === 0 ? t("Choose files…") : t("Add files…")}
      </button>
      {files.length === 0 && (
        <button
          type="button"
          onClick={() => chooseFolder((held) => packManager.openFolder(held))}
        >
          {t("Open a folder…")}
        </button>
      )}
      <input ref={picker} type="file" multiple hidden onChange={takeFiles} />
    </div>
  );
}
