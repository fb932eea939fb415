import { add, clamp, RADIANS_PER_DEGREE, scale, type Vector } from "../../../geometry/mod.ts";
import { msg, timeOfDay } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import { looseNumber } from "../conversion/loose_number.ts";
import { legacyTimeS } from "../script/legacy_time.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { AmbienceSource } from "./ambience_source.ts";
import { byteColour, hexOf } from "../conversion/byte_colour.ts";
import type { XmlNode } from "../conversion/xml_node.ts";

interface Sun {
  readonly bearing: number;
  readonly elevation: number;
}

interface Lighting extends Sun {
  readonly ambient: Vector;
  readonly directional: Vector;
  /** The most light that the cab has, from 0 to 1. */
  readonly cab: number;
}

const DAY_S = 86_400;
const USUAL_BYTE = 160;
const PALEST_SHADE = 200;
const USUAL_THETA = 60;
const USUAL_PHI = -26.57;
/** Each of a file's lights is written at every place that names it. */
const MOST_LIGHTS = 5000;

/** `theta` and `phi` give the way that it shines. A route starts out northwards. */
function sunOf(theta = USUAL_THETA, phi = USUAL_PHI): Sun {
  const pitch = theta * RADIANS_PER_DEGREE;
  const turn = phi * RADIANS_PER_DEGREE;
  const level = -Math.cos(pitch);
  return sunTowards(level * Math.sin(turn), Math.sin(pitch), level * Math.cos(turn));
}

function sunTowards(east = 0, up = 0, north = 0): Sun {
  return {
    bearing: Math.atan2(east, north) / RADIANS_PER_DEGREE,
    elevation: Math.atan2(up, Math.hypot(east, north)) / RADIANS_PER_DEGREE,
  };
}

const USUAL: Lighting = {
  ambient: byteColour([], USUAL_BYTE),
  directional: byteColour([], USUAL_BYTE),
  cab: 1,
  ...sunOf(),
};

/** Where a route has a sun, its shade is kept dark enough for shadows to show. */
function shadeOf(ambient: Vector, directional: Vector): Vector {
  const palest = Math.max(PALEST_SHADE, 255 - Math.min(...directional));
  return scale(ambient, Math.min(1, palest / Math.max(1, ...ambient)));
}

/** As in OpenBVE, it is day where either light is as strong as usual. */
function attributesOf({ ambient, directional, cab, bearing, elevation }: Lighting): Attributes {
  const strongest = Math.max(...[ambient, directional].map(([r, g, b]) => r + g + b));
  const daylight = Math.min(cab, strongest / (3 * USUAL_BYTE));
  return {
    shade: hexOf(shadeOf(ambient, directional)),
    sun: hexOf(add(ambient, directional)),
    bearing,
    elevation,
    daylight,
  };
}

function changedBy(command: RouteCommand, lighting: Lighting): Lighting {
  const parts = [0, 1, 2].map((index) => command.number(index));
  if (command.name.endsWith("direction")) return { ...lighting, ...sunOf(...parts) };
  const colour = byteColour(parts, 255);
  return command.name.endsWith("ambientlight")
    ? { ...lighting, ambient: colour }
    : { ...lighting, directional: colour };
}

function lightingOf(section: XmlNode): Lighting {
  const numbers = (name: string): (number | undefined)[] | undefined =>
    section.textOf(name)?.split(/[,;]/).slice(0, 3).map((part) => {
      const value = looseNumber(part);
      return value && clamp(value, -1e6, 1e6);
    });
  const towards = numbers("lightdirection") ?? numbers("cartesianlightdirection");
  return {
    ambient: byteColour(numbers("ambientlight") ?? [], USUAL_BYTE),
    directional: byteColour(numbers("directionallight") ?? [], USUAL_BYTE),
    cab: clamp((numbers("cablighting")?.[0] ?? 255) / 255, 0, 1),
    ...towards ? sunTowards(...towards) : sunOf(...numbers("sphericallightdirection") ?? []),
  };
}

/** Each of a file's lights is reached at its time, and so begins to take over at the one before's. */
function timedLights(source: AmbienceSource, command: RouteCommand | undefined): Attributes[] {
  const { route, objects } = source.script.folders;
  const path = command && source.find(command.written, command.place, objects, route);
  const sections = path ? source.sections(path).filter(({ name }) => name === "brightness") : [];
  const byTime = new Map(
    sections.map((
      each,
    ) => [(legacyTimeS(each.textOf("time") ?? "") ?? 0) % DAY_S, lightingOf(each)]),
  );
  return [...byTime].sort(([a], [b]) => a - b).map(([timeS, lighting], index, all) => {
    const [fromS] = all.at(index - 1)!;
    const fade = (timeS - fromS + DAY_S) % DAY_S;
    return { time: timeOfDay(fromS), fade, ...attributesOf(lighting) };
  });
}

function lightCommands(source: AmbienceSource, space: "route" | "track"): RouteCommand[] {
  const names = ["ambientlight", "directionallight", "lightdirection", "dynamiclight"];
  return source.script.named(...names.map((name) => `${space}.${name}`));
}

/** A route always has its own light, since its objects were painted for that. */
export function lightsXml(source: AmbienceSource): string[] {
  const { script, conversion: { report } } = source;
  const files = script.byIndex("structure.dynamiclight");
  const places = new Map([[0, [attributesOf(USUAL)]]]);
  let steady = USUAL;
  let byClock: Attributes[] = [];
  let count = 0;
  for (const command of [...lightCommands(source, "route"), ...lightCommands(source, "track")]) {
    const isOnTrack = command.name.startsWith("track.");
    if (command.name.endsWith("dynamiclight")) {
      byClock = timedLights(source, isOnTrack ? files.get(command.integer(0) ?? 0) : command);
    } else {
      steady = changedBy(command, steady);
      if (isOnTrack) byClock = [];
    }
    const lights = byClock.length > 0 ? byClock : [attributesOf(steady)];
    if ((count += lights.length) > MOST_LIGHTS) {
      report.leftOut(
        msg("Changes of light beyond the first {limit:,}", { limit: MOST_LIGHTS }),
        command.place,
      );
      break;
    }
    places.set(isOnTrack ? source.blockStartM(command) : 0, lights);
  }
  return [...places].flatMap(([at, lights]) => lights.map((each) => tag("light", { at, ...each })));
}
