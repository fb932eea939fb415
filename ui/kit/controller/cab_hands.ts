import { type DeclaredControl, isSprung } from "../../../packs/mod.ts";
import type { CabView, Command, TrainView } from "../../../sim/mod.ts";
import { type Action, isGameAction } from "../input/actions.ts";
import { cabCommand } from "../input/cab_command.ts";
import { pressCommand, setCommand, stepCommand } from "../input/declared_command.ts";
import { type CabDesk, controlOfAction, type DeskControl } from "../input/desk.ts";
import { type Lever, leverOf } from "../input/lever_of.ts";
import { standardFaceOf } from "../input/standard_faces.ts";
import type { LiveSimulation } from "../live/live_simulation.ts";
import type { Notices } from "../state/notices.ts";
import { t } from "../text/t.ts";

type Commands = Command | readonly Command[] | undefined;

/** Turns what the player does to the controls of a desk into commands. */
export class CabHands {
  readonly #simulation: LiveSimulation;
  readonly #desk: CabDesk;
  readonly #notices: Notices;

  constructor(simulation: LiveSimulation, desk: CabDesk, notices: Notices) {
    this.#simulation = simulation;
    this.#desk = desk;
    this.#notices = notices;
  }

  press(action: Action, isRepeat: boolean): void {
    const worked = controlOfAction(this.#desk, action);
    this.#send((cab, train) => {
      if (worked?.control.role === "control") {
        return this.#pressOwn(worked, worked.control, action, isRepeat, train);
      }
      const face = standardFaceOf(action);
      if (isGameAction(action) && (worked || !face)) {
        return cabCommand(action, cab, train, isRepeat);
      }
      const control = face ? t(face.label) : action.slice(action.indexOf(":") + 1);
      this.#notices.show(t("This train has no such control: {control}", { control }));
      return undefined;
    });
  }

  /** A button, a sprung lever and the horn go back. */
  release(action: Action): void {
    const control = controlOfAction(this.#desk, action)?.control;
    if (!control || this.#simulation.frame.peek()?.playback) return;
    if (action === "horn") this.#simulation.command({ control: "horn", value: 0 });
    else if (action === "sand" && isSprung(control)) {
      this.#send(() => ({ control: "sand", value: 0 }));
    } else if (control.role === "control" && isSprung(control)) {
      this.#send(() => setCommand(control, control.start));
    }
  }

  /** For a click or the wheel. The master handle passes coast, but stops short of emergency. */
  step({ control, up, down = up }: DeskControl, way: 1 | -1): void {
    if (control.role === "control") {
      this.#send((_, { variables }) =>
        stepCommand(control, Number(variables[control.variable]), way)
      );
    } else if (up === "power") {
      this.#send(() => ({ control: "notch", value: way, detent: "emergency" }));
    } else this.press(way > 0 ? up : down, up === "brakeApply");
  }

  /** At the coupling that has this many cars ahead of it. */
  uncouple(cars: number): void {
    this.#send(() => ({ control: "uncouple", value: cars }));
  }

  /** Nothing if it has no notches, or there is no train. */
  leverOf({ control }: DeskControl): Lever | undefined {
    const { frame, train } = this.#simulation;
    const cab = frame.peek()?.after.cab;
    return cab && train && leverOf(control, cab, train.variables);
  }

  moveTo(worked: DeskControl, notch: number): void {
    this.#send(() => this.leverOf(worked)?.commandsTo(notch));
  }

  /** Only a lever goes on moving while its key is held. */
  #pressOwn(
    { down }: DeskControl,
    control: DeclaredControl,
    action: Action,
    isRepeat: boolean,
    { variables }: TrainView,
  ): Command | undefined {
    if (isRepeat && control.kind !== "lever" && control.kind !== "sprung") return undefined;
    const value = Number(variables[control.variable]);
    return down
      ? stepCommand(control, value, action === down ? -1 : 1)
      : pressCommand(control, value);
  }

  #send(commandsFor: (cab: CabView, train: TrainView) => Commands): void {
    const { frame: { value: frame }, train, pedestrian } = this.#simulation;
    if (frame?.playback) return this.#notices.show(t("A replay drives itself"));
    if (!frame?.after.cab || !train || pedestrian) return;
    const commands = [commandsFor(frame.after.cab, train) ?? []].flat();
    for (const command of commands) this.#simulation.command(command);
  }
}
