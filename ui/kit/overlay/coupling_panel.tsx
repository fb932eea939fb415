import { useComputed } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Car, hasCabFacing, turnedCars } from "../../../packs/mod.ts";
import type { CabView } from "../../../sim/mod.ts";
import type { InputController } from "../controller/input_controller.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { ActionButton } from "./action_button.tsx";

interface Props extends Pick<Shell, "input" | "overlay">, Pick<LiveWorld, "simulation"> {
  readonly controller: InputController;
}

type Shown = Pick<CabView, "service" | "couplings"> & { turned: boolean; cabCar: number };

function CarShape(
  { car, index, isDriven }: { car: Car; index: number; isDriven: boolean },
): JSX.Element {
  const classes = [
    "car",
    hasCabFacing(car, 1) && "cab-ahead",
    hasCabFacing(car, -1) && "cab-behind",
    car.isDead && "dead",
    isDriven && "driven",
  ];
  const number = index + 1;
  const title = car.isDead
    ? t("Car {number}, hauled dead", { number })
    : t("Car {number}", { number });
  return <span class={classes.filter(Boolean).join(" ")} title={title}>{number}</span>;
}

/** The train's cars from its front, with a button at each coupling that can be parted. The train runs on while it is open. */
export function CouplingPanel(
  { input, overlay, simulation, controller }: Props,
): JSX.Element | null {
  const panel = useRef<HTMLElement>(null);
  // Tab then leads to its first button, and until then Space is still the emergency brake.
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const consist = useComputed(() => simulation.consist).value;
  // As text, they wake the component only when they change.
  const text = useComputed(() => {
    const { cab } = simulation.frame.value!.after;
    const { train, pedestrian } = simulation;
    if (!cab || !train || pedestrian) return undefined;
    const { service, couplings } = cab;
    return JSON.stringify({ service, couplings, turned: train.turned, cabCar: train.cabCar });
  }).value;
  // A choice is of a coupling of this train, the way round that it is.
  useEffect(() => () => void (overlay.coupling.value = 0), [text]);
  if (!text || !consist) return null;
  const { service, couplings, turned, cabCar } = JSON.parse(text) as Shown;
  const cars = turned ? turnedCars(consist.cars) : consist.cars;
  const chosen = overlay.coupling.value || couplings.find(({ isDefault }) => isDefault)?.cars;
  const joint = (ahead: number): JSX.Element => {
    const coupling = couplings.find(({ cars }) => cars === ahead);
    if (!coupling) return <span class="joint" title={t("These cars cannot be parted")} />;
    return (
      <button
        type="button"
        class={coupling.isBetweenUnits ? "joint units" : "joint"}
        aria-label={t("Coupling behind car {number}", { number: ahead })}
        aria-pressed={ahead === chosen}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => overlay.coupling.value = ahead}
      />
    );
  };
  const hint = couplings.length === 0
    ? t("This train cannot be parted.")
    : chosen === undefined
    ? t("Choose a coupling.")
    : t("Part it behind car {number}.", { number: chosen });
  return (
    <section
      ref={panel}
      class="coupling-panel card"
      aria-label={t("Cars and couplings")}
      tabIndex={-1}
    >
      <header>
        <h2>{t("Train {service}", { service })}</h2>
        <button type="button" onClick={() => overlay.showsCouplings.value = false}>
          {t("Close")} <kbd aria-hidden="true">{input.keyFor("couplings")}</kbd>
        </button>
      </header>
      <div class="cars">
        <span class="aside">◀ {t("Front")}</span>
        {cars.map((car, index) => (
          <Fragment key={index}>
            {index > 0 && joint(index)}
            <CarShape car={car} index={index} isDriven={index === cabCar} />
          </Fragment>
        ))}
      </div>
      <footer>
        <p class="aside">{hint}</p>
        {chosen !== undefined && (
          <ActionButton controller={controller} action="uncouple" class="primary">
            {t("Uncouple")} <kbd aria-hidden="true">{input.keyFor("uncouple")}</kbd>
          </ActionButton>
        )}
        <ActionButton controller={controller} action="stable">
          {t("Stable the train")} <kbd aria-hidden="true">{input.keyFor("stable")}</kbd>
        </ActionButton>
      </footer>
    </section>
  );
}
