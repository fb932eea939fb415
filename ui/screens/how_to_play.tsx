import type { JSX } from "preact";
import { keyFor } from "../input/bindings.ts";
import { Keys } from "./keys.tsx";

export function HowToPlay(): JSX.Element {
  return (
    <>
      <ol class="steps">
        <li>
          <strong>Set off</strong>
          One handle works both motors and brakes. Each press of <kbd>{keyFor("power")}</kbd>{" "}
          moves it a notch towards power.
        </li>
        <li>
          <strong>Keep the limit</strong>
          It is in the red ring. As you near it, coast with{" "}
          <kbd>{keyFor("coast")}</kbd>. A train rolls a long way, and gains speed downhill.
        </li>
        <li>
          <strong>Stop on the mark</strong>
          Brake with <kbd>{keyFor("brake")}</kbd>{" "}
          when the HUD says so, and ease off as the distance runs down to 0.
        </li>
        <li>
          <strong>Doors and signals</strong>
          Work the doors with <kbd>{keyFor("leftDoors")}</kbd> and{" "}
          <kbd>{keyFor("rightDoors")}</kbd>. Yellow means that the next signal is red.{" "}
          <kbd>{keyFor("map")}</kbd> shows the other trains.
        </li>
      </ol>
      <Keys />
    </>
  );
}
