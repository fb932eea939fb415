import type { World } from "../../../packs/mod.ts";
import { carVariables, type Variables, worldVariables } from "../../../render/mod.ts";
import type { Frame } from "../../../runtime/mod.ts";
import type { Action } from "../input/actions.ts";
import type { CabDesk } from "../input/desk.ts";
import type { Settings } from "../settings/settings.ts";
import { speedUnitsOf } from "../text/speed_units.ts";
import { t } from "../text/t.ts";
import { packText } from "../text/translate.ts";
import { adviceFor } from "./advice.ts";
import { adviceOnFoot } from "./advice_on_foot.ts";
import type { Advice } from "./advice_type.ts";
import { addCallVariables, cabVariables } from "./cab_variables.ts";
import { withShuntStop } from "./with_shunt_stop.ts";

/** What the player has, beside the simulation. */
export interface HudContext {
  settings(): Settings;
  notice(): string | undefined;
  keyFor(action: Action): string;
}

/** All that the cab and the HUD may show; and the action that is advised, if any. */
export function readVariables(
  frame: Frame,
  context: HudContext,
  world: World,
  desk: CabDesk,
): { variables: Variables; advised?: Action } {
  const { after: { trains, timeS, scripting }, playback } = frame;
  const cab = frame.after.cab && withShuntStop(world, frame.after.cab);
  const { hints } = context.settings();
  const units = speedUnitsOf(context.settings(), world);
  const notice = context.notice();
  const train = trains.find(({ service }) => service === cab?.service);
  const pedestrian = frame.vicinity?.pedestrian;
  const due: Advice | undefined = pedestrian
    ? adviceOnFoot(pedestrian, cab)
    : cab && train
    ? adviceFor(cab, train, timeS, {
      desk,
      keyFor: context.keyFor,
      words: (text) => packText(world, text),
    })
    : { text: t("No train runs here. Fly with the keys, and drag to look") };
  // A script whose words stay up is doing the advising.
  const isCoached = scripting?.message?.untilTick === null;
  const advice: Advice | undefined = notice && due?.tone !== "danger"
    ? { text: notice, tone: "caution" }
    : !playback && ((hints && !isCoached) || due?.isRefusal)
    ? due
    : undefined;
  const declared = scripting?.variables ?? Object.fromEntries(world.story.variables);
  const variables: Record<string, number | string> = {
    ...declared,
    ...worldVariables(world, timeS, scripting?.weather, train?.front),
    PROMPT: advice?.text ?? "",
    PROMPT_KEY: advice?.action ? context.keyFor(advice.action) : "",
    PROMPT_TONE: advice?.tone ?? "",
    HELP_KEY: context.keyFor("keys"),
  };
  if (cab && train) {
    Object.assign(
      variables,
      carVariables(train, train.cabCar, false),
      cabVariables(world, cab, train, timeS, units),
      // A pack's own names come last, since the newer of the engine's give way to them.
      declared,
      train.variables,
    );
    addCallVariables(variables, cab, timeS);
  }
  if (pedestrian) {
    Object.assign(variables, { DRIVING: 0, DOORS: 0, WHEELS_TEXT: "", CALL1_STATION: "" });
  }
  return { variables, advised: due?.action };
}
