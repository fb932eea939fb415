import type { JSX } from "preact";
import type { CabView, Gauges } from "../../sim/mod.ts";

function bar(pressurePa: number): string {
  return (pressurePa / 1e5).toFixed(1);
}

/** The air gauges that the train has, the gradient, and a lamp for each thing that is out of the ordinary. */
export function Lamps({ cab, gauges }: { cab: CabView; gauges: Gauges }): JSX.Element {
  const { cylinderPa, pipePa, gradient } = gauges;
  const permille = Math.round(gradient * 1000);
  return (
    <div class="lamps caption">
      {cylinderPa !== undefined && (
        <span title="In the brake cylinder">
          Cyl. <b data-field="cylinder">{bar(cylinderPa)}</b> bar
        </span>
      )}
      {pipePa !== undefined && (
        <span title="In the brake pipe, at the rear">
          Pipe <b data-field="pipe">{bar(pipePa)}</b>
        </span>
      )}
      {cab.wheels !== "gripping" && (
        <span class="lamp" data-field="wheels">{cab.wheels === "spinning" ? "Spin" : "Slide"}</span>
      )}
      {cab.doors && cab.doors.kind !== "shut" && (
        <span class={cab.doors.kind === "open" ? "lamp" : "lamp alarm"} data-field="doors">
          {cab.doors.side !== "right" && "◀ "}Doors{cab.doors.side !== "left" && " ▶"}
          {cab.doors.carsOff > 0 && ` −${cab.doors.carsOff}`}
        </span>
      )}
      {cab.guard?.tripped && <span class="lamp alarm">Trip</span>}
      {cab.sand && <span class="lamp">Sand</span>}
      <span class="gradient" data-field="gradient" title="The gradient under the train">
        {permille === 0 ? "Level" : `${permille > 0 ? "↗" : "↘"} ${Math.abs(permille)}‰`}
      </span>
    </div>
  );
}
