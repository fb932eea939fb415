import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { downloadText } from "../dom/download_text.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { t } from "../text/t.ts";
import { Select } from "../widgets/select.tsx";
import { imageSizes } from "./image_sizes.ts";
import type { PhotoSession } from "./photo_session.ts";

interface Props {
  readonly photo: PhotoSession;
  readonly live: LiveWorld;
  /** Of the picture on the page, in CSS pixels. */
  readonly sizePx: Point;
}

function fileName(): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `thirdrail-${local.toISOString().slice(0, 19).replace(/[T:]/g, "-")}.png`;
}

export function SaveControls({ photo, live, sizePx }: Props): JSX.Element {
  const sizes = imageSizes(sizePx, devicePixelRatio, live.viewport.view.largestPx);
  const [choice, setChoice] = useState(0);
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState("");
  const save = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    setOutcome(t("Saving…"));
    const image = await photo.take(sizes[choice] ?? sizes[0]!).catch(() => null);
    const name = fileName();
    if (image) downloadText(name, image);
    setOutcome(
      image ? t("Saved as {name}", { name }) : t("It could not be drawn. Try a smaller size."),
    );
    setBusy(false);
  };
  return (
    <>
      <Select
        label={t("Size")}
        options={sizes.map(([width, height], order) => [order, `${width} × ${height}`])}
        value={choice}
        onChoose={setChoice}
      />
      <div class="buttons">
        <button type="button" class="primary" aria-busy={isBusy} onClick={save}>
          {t("Save PNG")}
        </button>
        <button type="button" onClick={() => photo.camera.reset()}>{t("Reset")}</button>
      </div>
      <p class="aside" role="status">{outcome}</p>
    </>
  );
}
