import type { ComponentChildren, JSX } from "preact";
import { t } from "../../kit/text/t.ts";
import { chooseArchives } from "./choose_files.ts";
import type { PackManager } from "./pack_manager.ts";

interface Props {
  readonly packManager: PackManager;
  /** The buttons that come first. */
  readonly children?: ComponentChildren;
}

export function ContentButtons({ packManager, children }: Props): JSX.Element {
  const isBusy = packManager.progress.value !== undefined;
  return (
    <div class="buttons">
      {children}
      {packManager.content.awaitsMore && (
        <button
          type="button"
          title={t("Or drop it on this window")}
          disabled={isBusy}
          onClick={() => chooseArchives((files) => packManager.open(files))}
        >
          {t("Add a download…")}
        </button>
      )}
      <button type="button" disabled={isBusy} onClick={() => packManager.content.close()}>
        {t("Back to the packs")}
      </button>
    </div>
  );
}
