import type { JSX } from "preact";
import { ACTIONS, type GameAction } from "../input/actions.ts";
import { t } from "../text/t.ts";
import type { PhotoSession } from "./photo_session.ts";

const BUTTONS: readonly (readonly [GameAction, mark: string])[] = [
  ["flyDown", "▼"],
  ["flyForward", "↑"],
  ["flyUp", "▲"],
  ["flyLeft", "←"],
  ["flyBack", "↓"],
  ["flyRight", "→"],
];
/** A press by a key or a gamepad counts as holding the button this long. */
const PRESS_S = 0.25;

/** Moves the camera for as long as one of its buttons is held. */
export function FlightPad({ photo }: { readonly photo: PhotoSession }): JSX.Element {
  return (
    <div class="flight-pad" role="group" aria-label={t("Free camera")}>
      {BUTTONS.map(([action, mark]) => (
        <button
          key={action}
          type="button"
          aria-label={t(ACTIONS[action].label)}
          title={t(ACTIONS[action].label)}
          onPointerDown={({ currentTarget, pointerId }) => {
            currentTarget.setPointerCapture(pointerId);
            photo.hold(action, action);
          }}
          onLostPointerCapture={() => photo.release(action)}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => detail === 0 && photo.nudge(action, PRESS_S)}
        >
          {mark}
        </button>
      ))}
    </div>
  );
}
