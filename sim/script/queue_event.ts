import { railLabel } from "../../packs/mod.ts";
import { playersAboard } from "../operation/crew.ts";
import type { TrainEvent } from "../operation/events.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { ScriptScene } from "./state/script_scene.ts";
import type { ScriptEvent } from "./state/scripting_state.ts";

/** Has the scripts hear of something that a train did, when they next run. */
export function queueEvent(
  scene: ScriptScene,
  train: OperatedTrain,
  name: string,
  fields: ScriptEvent["fields"],
): void {
  const player = playersAboard(scene, train).length > 0;
  const service = train.headcode;
  scene.state.scripting?.pending.push({ name, fields: { ...fields, service, player } });
}

export function tellScripts(scene: ScriptScene, { train, event }: TrainEvent): void {
  if (!scene.state.scripting) return;
  if (event.kind === "arrived") {
    const { station, errorM: error, lateS: late } = event;
    queueEvent(scene, train, "arrive", { station, error, late });
  } else if (event.kind === "departed") {
    queueEvent(scene, train, "depart", { station: event.station });
  } else if (event.kind === "coupled") {
    const { other, cars, speed } = event;
    queueEvent(scene, train, "couple", { other, cars, speed: speed * 3.6 });
  } else if (event.kind === "uncoupled") {
    queueEvent(scene, train, "uncouple", { other: event.other, cars: event.cars });
  } else if (event.kind === "shunted") {
    queueEvent(scene, train, "shunted", {});
  } else if (event.kind === "met-signal") {
    const { signal: { rail, atM, name = null }, isAtDanger } = event;
    queueEvent(scene, train, "signal", {
      rail: railLabel(scene.railway.track.rails, rail),
      at: atM,
      signal: name,
      danger: isAtDanger,
    });
  }
}
