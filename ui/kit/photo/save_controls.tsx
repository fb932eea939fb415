import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { downloadText } from "../dom/download_text.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { t } from "../text/t.ts";
import { Select } from "../widgets/select.tsx";
import type { PhotoSession } from "./photo_session.ts";

interface Props {
  readonly photo: PhotoSession;
  readonly live: LiveWorld;
  /** Of the picture on the page, in CSS pixels. */
  readonly sizePx: Point;
}

/** At the last of them, the frame's buffers already take some 700 MB of the graphics card. */
const LONGER_SIDES_PX = [1920, 2560, 3840, 5120];

/** The screen's own size, and each larger one of its shape that the graphics card can draw. */
function imageSizes([width, height]: Point, largestPx: number): Point[] {
  const longerPx = Math.max(width, height);
  const screenPx = Math.min(largestPx, longerPx * devicePixelRatio);
  return [screenPx, ...LONGER_SIDES_PX.filter((sidePx) => sidePx > screenPx && sidePx <= largestPx)]
    .map((sidePx) => [
      Math.round((width * sidePx) / longerPx),
      Math.round((height * sidePx) / longerPx),
    ]);
}

function fileName(): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `thirdrail-${local.toISOString().slice(0, 19).replace(/[T:]/g, "-")}.png`;
}

export function SaveControls({ photo, live, sizePx }: Props): JSX.Element {
  const sizes = imageSizes(sizePx, live.viewport.view.largestPx);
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
