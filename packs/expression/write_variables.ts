import { RULE_VARIABLES, SIGNAL_VARIABLES } from "./signal_variables.ts";
import {
  CAB_VARIABLES,
  CALL_VARIABLES,
  CAPTION_VARIABLES,
  CAR_EQUIPMENT_VARIABLES,
  CAR_VARIABLES,
  DRIVING_VARIABLES,
  EQUIPMENT_VARIABLES,
  LINE_VARIABLES,
  PLACE_VARIABLES,
  TRAIN_TEXT_VARIABLES,
  TRAIN_VARIABLES,
  WORLD_VARIABLES,
} from "./variables.ts";

/** The reference's list of variables, in Markdown. */
export function writeVariables(): string {
  const table = (title: string, variables: Readonly<Record<string, string>>, prefix = ""): string =>
    `### ${title}\n\n| Variable | Meaning |\n| --- | --- |\n` +
    Object.entries(variables).map(([name, help]) => `| \`${prefix}${name}\` | ${help} |\n`).join(
      "",
    );
  return [
    "## Variables\n",
    table("Of the world", WORLD_VARIABLES),
    table("Of a place", PLACE_VARIABLES),
    table("Of a car", CAR_VARIABLES),
    table("Of a car's equipment, unless its packs declare the same names", {
      ...CAR_EQUIPMENT_VARIABLES,
      DOOR1_LEFT: "How far its first left door is open; and so on, to `DOOR8_RIGHT`",
    }),
    table("Of any train", { ...TRAIN_VARIABLES, ...TRAIN_TEXT_VARIABLES }),
    table("Of its line, unless its packs declare the same names", LINE_VARIABLES),
    table("Of its equipment, unless its packs declare the same names", EQUIPMENT_VARIABLES),
    table("Of its driving: for its systems, or with a player aboard", DRIVING_VARIABLES),
    table("Of the player's train", { ...CAB_VARIABLES, ...CAPTION_VARIABLES }),
    table("Of its timetable, from CALL1 to CALL5", CALL_VARIABLES, "CALL1_"),
    table("Of a signal, for its lamps and its model", SIGNAL_VARIABLES),
    table("Of a signal, for its rules and its beacons", RULE_VARIABLES),
  ].join("\n");
}
