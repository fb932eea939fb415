/** What the player sees and hears of scripts. */
import {
  english,
  isPackId,
  joined,
  msg,
  STANDARD_CONTROL_NAMES,
  variableFault,
} from "../../../packs/mod.ts";
import { ticksIn } from "../../core/tick.ts";
import { ScriptError } from "../state/script_engine.ts";
import { cameraAt, type ScriptMessage, type ScriptSound } from "../state/scripting_state.ts";
import {
  action,
  type Caller,
  cue,
  entity,
  flag,
  named,
  optional,
  type Parameter,
  query,
  refuse,
  requireRoom,
  type ScriptFunction,
  SECONDS,
  text,
} from "./declare.ts";

const LONGEST_TEXT = 600;
const USUAL_FADE_S = 1;

const SOUND = named("sound", ({ railway }) => railway.world.story.sounds.keys());
const SCENE = named("scene", ({ railway }) => railway.world.story.scenes.keys());
const VIDEO = named("video", ({ railway }) => railway.world.story.videos.keys());
const CAMERA = optional(entity("camera", "camera"));

const CONTROL = optional(named("control", ({ railway }) =>
  new Set([
    ...STANDARD_CONTROL_NAMES,
    ...railway.stock.flatMap(({ consist }) => consist.desk.map(({ name }) => name)),
  ])));

const VARIABLE: Parameter<string> = {
  name: "name",
  read(value, caller): string {
    const name = text("name").read(value, caller).toUpperCase();
    const fault = variableFault(name);
    if (fault) throw new ScriptError(english(fault));
    return name;
  },
};

function simple(name: string): Parameter<number | string> {
  return {
    name,
    read: (value) =>
      typeof value === "string"
        ? value.slice(0, LONGEST_TEXT)
        : typeof value === "number" || typeof value === "boolean"
        ? Number(value)
        : refuse(name, "a number, a text, true or false", value),
  };
}

const VALUES = optional<ScriptMessage["values"]>({
  name: "values",
  read: (table, caller) =>
    typeof table !== "object" ? refuse("values", "a table", table) : Object.fromEntries(
      Object.entries(table!).map(([key, value]) => [key, simple(key).read(value ?? null, caller)]),
    ),
});

function changeCamera(
  { scene: { state: { tick } }, scripting }: Caller,
  to: string | null,
  seconds: number,
): void {
  scripting.camera = {
    from: cameraAt(scripting, tick),
    to,
    fromTick: tick,
    toTick: tick + ticksIn(seconds),
  };
}

function loopsBut({ scripting }: Caller, { sound, entity }: ScriptSound): ScriptSound[] {
  return scripting.loops.filter((loop) =>
    loop.sound !== sound || (entity !== null && loop.entity !== entity)
  );
}

export const SHOW_FUNCTIONS: Readonly<Record<string, ScriptFunction>> = {
  message: action(
    "Shows a text until the next, or for `seconds`; with none, takes it away. It is translated, and then each `{name}` is filled from `values`, or with the key for that action.",
    [optional(text("text")), SECONDS, VALUES],
    ({ scene, scripting }, words, seconds, values) => {
      scripting.message = words === null ? null : {
        text: words.slice(0, LONGEST_TEXT),
        values: values ?? {},
        untilTick: seconds === null ? null : scene.state.tick + ticksIn(seconds),
      };
    },
  ),
  highlight: action(
    "Lights up one of the cab's controls, by the name that a `<part>` gives it; or none.",
    [CONTROL],
    ({ scripting }, control) => scripting.highlight = control,
  ),
  finish: action(
    "Ends the scenario, won or lost, with a text as `message` takes it.",
    [flag("won"), text("text"), VALUES],
    ({ scene, scripting }, isWon, words, values) => {
      if (scripting.ending) return;
      const said = words.replace(
        /\{([\w.]+)\}/g,
        (blank, name) =>
          `${new Map(Object.entries(values ?? {})).get(name) ?? (isNaN(name) ? blank : name)}`,
      );
      cue(scene, {
        kind: "print",
        message: joined([isWon ? msg("Won") : msg("Lost"), said.slice(0, LONGEST_TEXT)], ": "),
      });
      scripting.ending = {
        isWon,
        text: words.slice(0, LONGEST_TEXT),
        values: values ?? {},
        untilTick: null,
      };
      scripting.message = scripting.highlight = null;
    },
  ),
  set_variable: action(
    "Sets a variable that parts, HUDs, sounds, music and all scripts can read.",
    [VARIABLE, simple("value")],
    ({ scripting: { variables } }, name, value) => {
      if (!(name in variables)) requireRoom(Object.keys(variables).length + 1, "variables");
      variables[name] = value;
    },
  ),
  variable: query(
    "Gives one; 0 until it is set.",
    [VARIABLE],
    ({ scene, scripting }, name) => [
      scripting.variables[name] ?? scene.railway.world.story.variables.get(name) ?? 0,
    ],
  ),
  cut_to: action(
    "Shows the view from a `<camera>`, or with none the player's own again.",
    [CAMERA],
    (caller, camera) => changeCamera(caller, camera, 0),
  ),
  fade_to: action(
    "The same, through black, in 1 second or `seconds`.",
    [CAMERA, SECONDS],
    (caller, camera, seconds) => changeCamera(caller, camera, seconds ?? USUAL_FADE_S),
  ),
  go_to: action(
    "Brings the player to a `<marker>` of this world, or of another pack's, which gets this one's variables.",
    [text("marker"), optional(text("pack"))],
    (caller, marker, pack) => {
      if (pack === null) entity("marker", "marker").read(marker, caller);
      else if (!isPackId(pack)) refuse("pack", "a pack's id", pack);
      cue(caller.scene, { kind: "go", pack, marker });
    },
  ),
  play_video: action(
    "Shows a `<video>` over the whole screen. The game waits until it ends or is skipped; `run` and replays pass it by.",
    [VIDEO],
    ({ scene }, video) => cue(scene, { kind: "video", video }),
  ),
  play_sound: action(
    "Plays a named `<sound>` once, from an entity or from all round.",
    [SOUND, optional(entity())],
    ({ scene }, sound, entity) => cue(scene, { kind: "sound", sound, entity }),
  ),
  loop_sound: action("Keeps one playing.", [SOUND, optional(entity())], (caller, sound, entity) => {
    const { loops } = caller.scripting;
    if (loops.some((loop) => loop.sound === sound && loop.entity === entity)) return;
    requireRoom(loops.length + 1, "loops");
    loops.push({ sound, entity });
  }),
  stop_sound: action(
    "Ends its loop, at one entity or everywhere, and cuts it short wherever it was played.",
    [SOUND, optional(entity())],
    (caller, sound, entity) => {
      caller.scripting.loops = loopsBut(caller, { sound, entity });
      cue(caller.scene, { kind: "hush", sound, entity });
    },
  ),
  play_music: action(
    "Plays a `<scene>` in place of all other music. Its patterns follow the variables.",
    [SCENE],
    ({ scripting }, scene) => scripting.music = [scene],
  ),
  stop_music: action("Stops all music.", [], ({ scripting }) => scripting.music = []),
  reset_music: action("Goes back to the map's own.", [], ({ scripting }) => scripting.music = null),
  print: action(
    "Writes a line to standard error, or to the studio's log and the browser's console.",
    [text("…")],
    ({ scene, script }, line) =>
      cue(scene, {
        kind: "print",
        message: joined([script.file, line.slice(0, LONGEST_TEXT)], ": "),
      }),
  ),
};
