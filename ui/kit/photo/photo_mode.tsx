import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../input/actions.ts";
import { actionOf, inputFor } from "../input/bindings.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { FlightPad } from "./flight_pad.tsx";
import { LensSliders } from "./lens_sliders.tsx";
import { PhotoSession } from "./photo_session.ts";
import { SaveControls } from "./save_controls.tsx";
import { Viewfinder } from "./viewfinder.tsx";

type Props = Pick<Shell, "session" | "mount" | "input" | "dialogs">;

/** While the viewfinder has the focus. A slider needs them for itself. */
const ARROWS: Readonly<Record<string, Action>> = {
  ArrowLeft: "lookLeft",
  ArrowRight: "lookRight",
  ArrowUp: "lookUp",
  ArrowDown: "lookDown",
};
const FLYING = ["flyForward", "flyLeft", "flyBack", "flyRight", "flyDown", "flyUp"] as const;

function Hint({ input }: Pick<Props, "input">): JSX.Element {
  const keys = FLYING.map((action) => inputFor(input.keymap.value, action, "keyboard", "flying"));
  return (
    <p class="aside">
      {input.device.value === "touch"
        ? t("Drag to look round, pinch to zoom, and tap to focus.")
        : t("Move with {keys}. Drag or use the arrows to look round. Click or Enter focuses.", {
          keys: keys.join(" "),
        })}
    </p>
  );
}

/** The whole screen as a viewfinder, with the camera's controls at its side. */
export function PhotoMode({ session, mount, input, dialogs }: Props): JSX.Element {
  const { live } = session.peek()!;
  const dialog = useRef<HTMLDialogElement>(null);
  const photo = useMemo(() => new PhotoSession(live), [live]);
  const [isFolded, setFolded] = useState(false);
  useLayoutEffect(() => {
    const element = dialog.current!;
    const letGo = (): void => photo.release();
    element.showModal();
    addEventListener("blur", letGo);
    return () => {
      removeEventListener("blur", letGo);
      element.close();
      photo.end(session.peek()?.live === live);
    };
  }, [photo]);
  const press = (event: KeyboardEvent): void => {
    const { code, target, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnPicture = (target as Element).matches(".viewfinder");
    const action = isOnPicture && ARROWS[code] || actionOf(input.keymap.value, code, "flying");
    if (action === "hud" && !repeat) setFolded(!isFolded);
    if (!action || !/^(fly|look|zoom)/.test(action)) return;
    event.preventDefault();
    photo.hold(code, action);
  };
  return (
    <dialog
      ref={dialog}
      class="photo-mode"
      aria-label={t("Photo mode")}
      onCancel={() => dialogs.close()}
      onKeyDown={press}
      onKeyUp={({ code }) => photo.release(code)}
    >
      <Viewfinder photo={photo} />
      <section class="card" data-folded={isFolded || undefined}>
        <header>
          <h2>{t("Photo mode")}</h2>
          <button type="button" aria-expanded={!isFolded} onClick={() => setFolded(!isFolded)}>
            {isFolded ? t("Show") : t("Hide")}
          </button>
          <button type="button" onClick={() => dialogs.close()}>{t("Back")}</button>
        </header>
        <div class="photo-controls" hidden={isFolded}>
          <LensSliders camera={photo.camera} live={live} />
          <SaveControls photo={photo} live={live} sizePx={mount.sizePx.value} />
          <Hint input={input} />
        </div>
      </section>
      <FlightPad photo={photo} />
    </dialog>
  );
}
