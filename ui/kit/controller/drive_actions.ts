import { PLAYER_CAMERAS } from "../../../render/cameras/mod.ts";
import type { Action } from "../input/actions.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { stepViewpoint } from "../live/step_viewpoint.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { packText } from "../text/translate.ts";
import { CabHands } from "./cab_hands.ts";

/** What each action does in a drive: most become commands, and the rest work the camera or the overlay. */
export class DriveActions {
  readonly hands: CabHands;
  readonly #live: Pick<LiveWorld, "world" | "simulation" | "camera">;
  readonly #shell: Pick<Shell, "notices" | "overlay">;

  constructor(
    live: Pick<LiveWorld, "world" | "simulation" | "camera">,
    shell: Pick<Shell, "input" | "notices" | "overlay">,
  ) {
    this.hands = new CabHands(live.simulation, shell.input.desk.value, shell.notices);
    this.#live = live;
    this.#shell = shell;
  }

  perform(action: Action, isRepeat: boolean): void {
    if (this.#answerScript(action, isRepeat) && (action === "act" || action === "use")) return;
    if (action === "jump") return this.#live.camera.jump();
    const once = this.#outsideCab(action);
    if (!once) this.hands.press(action, isRepeat);
    else if (!isRepeat) once();
  }

  /** Says whether the action was an answer to what a script offers. */
  #answerScript(action: Action, isRepeat: boolean): boolean {
    const { simulation } = this.#live;
    const scripting = simulation.frame.peek()?.after.scripting;
    const isOffered = scripting?.isSkippable || scripting?.prompt !== undefined;
    // A gamepad has no button to spare, so these two serve as well while something is offered.
    const standsIn = action === "acknowledge" || action === "control:acknowledge" ||
      (action === "use" && !simulation.pedestrian?.offer);
    if (action !== "act" && !(standsIn && isOffered)) return false;
    if (scripting && !isRepeat) simulation.command({ control: "action", value: 1 });
    return true;
  }

  /** What an action does, if it works none of the cab's controls. */
  #outsideCab(action: Action): (() => unknown) | undefined {
    const { simulation } = this.#live;
    const {
      showsHud,
      showsMap,
      showsDocuments,
      showsSwitches,
      showsCouplings,
      coupling,
      announcements,
    } = this.#shell.overlay;
    switch (action) {
      case "use":
        return () => simulation.pedestrian && simulation.ask((host) => host.use());
      case "leaveSeat":
        return () => simulation.pedestrian || simulation.ask((host) => host.use());
      case "hud":
        return () => showsHud.value = !showsHud.value;
      case "map":
        return () => showsMap.value = !showsMap.value;
      case "documents":
        return () => showsDocuments.value = !showsDocuments.value;
      case "nextViewpoint":
        return () => this.#stepViewpoint(1);
      case "lastViewpoint":
        return () => this.#stepViewpoint(-1);
      case "switches":
        return () => showsSwitches.value = !showsSwitches.value;
      case "couplings":
        return () => showsCouplings.value = !showsCouplings.value;
      case "uncouple":
        return coupling.value > 0 ? () => this.hands.uncouple(coupling.value) : undefined;
      case "announce":
        return () => announcements.value++;
      case "nextCamera":
        return () => this.#nextCamera();
      default: {
        const mode = PLAYER_CAMERAS.find((each) => each === action);
        return mode && (() => this.#chooseCamera(mode));
      }
    }
  }

  #nextCamera(): void {
    const { camera } = this.#live;
    const now = camera.rig.mode === "foot" ? "cab" : camera.rig.mode;
    const offered = PLAYER_CAMERAS.filter((mode) => camera.has(mode));
    camera.setMode(offered[(offered.findIndex((mode) => mode === now) + 1) % offered.length]!);
  }

  #stepViewpoint(way: 1 | -1): void {
    const { world, camera, simulation } = this.#live;
    if (simulation.pedestrian) return;
    const view = stepViewpoint(world, camera.rig.frame, way);
    if (view) camera.placeAt(view.frame);
    this.#shell.notices.show(view ? packText(world, view.title) : t("This line has no viewpoints"));
  }

  #chooseCamera(mode: (typeof PLAYER_CAMERAS)[number]): void {
    const { camera, simulation: { train, pedestrian } } = this.#live;
    if (camera.has(mode)) camera.setMode(mode);
    else if (!pedestrian) {
      this.#shell.notices.show(
        train ? t("This train has no seat") : t("There is no train to ride"),
      );
    }
  }
}
