import { curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { Material, Texture } from "../world/material.ts";
import type { Leaf, Model } from "../world/model.ts";
import type { Service, Station, Stop, World } from "../world/world.ts";

/** What fills the blanks in a sign, and what a display is about. */
export interface Wording {
  readonly words: Readonly<Record<string, string>>;
  readonly stop?: readonly [station: number, stop: number];
  /** The stations along the line, in the order that trains from the stop call at them. */
  readonly line?: readonly string[];
}

const BLANK = /\{(station|towards|speed)\}/g;

function wordedTexture(texture: Texture, { words, stop, line }: Wording): Texture {
  if (texture.kind === "lettering") {
    const text = texture.lettering.text.replace(BLANK, (blank, name) => words[name] ?? blank);
    return { ...texture, lettering: { ...texture.lettering, text } };
  }
  if (texture.kind !== "display" || texture.display.shows === "clock") return texture;
  const about = texture.display.shows === "line" ? { line, station: words.station } : { stop };
  return { ...texture, display: { ...texture.display, ...about } };
}

function wordedMaterial(material: Material, wording: Wording): Material {
  const texture = wordedTexture(material.diffuse.texture!, wording);
  const { diffuse, emissive } = material;
  return {
    ...material,
    diffuse: { ...diffuse, texture },
    emissive: emissive && { ...emissive, texture },
  };
}

/** A service's public stations, as far as it goes one way. */
function lineOf({ calls }: Service, stations: readonly Station[]): string[] {
  const turn = calls.findIndex(({ reverse }) => reverse);
  return calls.slice(0, turn < 0 ? undefined : turn + 1).map(({ station }) => station)
    .filter((name) => stations.find((station) => station.name === name)?.isPublic);
}

/** Fills in `{station}` and its kin, so that one kit serves every station. */
export class SignWriter {
  readonly #world: Pick<World, "track" | "stations" | "services">;
  readonly #blanks = new WeakMap<Leaf | Model, boolean>();
  readonly #wordings = new Map<Stop, Wording>();

  constructor(world: Pick<World, "track" | "stations" | "services">) {
    this.#world = world;
  }

  hasBlanks(part: Leaf | Model): boolean {
    if (part.kind !== "model") {
      const texture = part.kind === "sign" ? part.material?.diffuse.texture : undefined;
      return texture?.kind === "display" ||
        (texture?.kind === "lettering" && texture.lettering.text.search(BLANK) >= 0);
    }
    const has = this.#blanks.get(part) ?? part.parts.some((inner) => this.hasBlanks(inner));
    this.#blanks.set(part, has);
    return has;
  }

  /** The model with its blanks filled. Those of its parts that have none are shared. */
  write<Part extends Leaf | Model>(part: Part, wording: Wording): Part {
    if (!this.hasBlanks(part)) return part;
    return part.kind === "model"
      ? { ...part, parts: part.parts.map((inner) => this.write(inner, wording)) }
      : { ...part, material: wordedMaterial(part.material!, wording) };
  }

  /** For the public stop whose platform is nearest; one on `rail` comes first. */
  wordingNear(point: Vector, rail?: number): Wording {
    const { track, stations } = this.#world;
    let nearest: { station: Station; stop: Stop; awayM: number } | undefined;
    for (const station of stations.filter(({ isPublic }) => isPublic)) {
      for (const stop of station.stops) {
        const backM = ((stop.direction === "forward" ? 1 : -1) * (stop.lengthM ?? 100)) / 2;
        const awayM = distance(point, curvePoint(track.rails[stop.rail]!.curve, stop.atM - backM)) +
          (stop.rail === rail ? 0 : 30);
        if (!nearest || awayM < nearest.awayM) nearest = { station, stop, awayM };
      }
    }
    return nearest ? this.#wordingOf(nearest.station, nearest.stop) : { words: {} };
  }

  #wordingOf(station: Station, stop: Stop): Wording {
    const known = this.#wordings.get(stop);
    if (known) return known;
    const { stations, services } = this.#world;
    const patterns = new Map(services.map((service) => [service.pattern ?? service.name, service]));
    const way = stop.direction === "forward" ? 1 : -1;
    // A call may name several stops, so the one that it uses is told by where the service goes next.
    const leadsOn = ({ calls }: Service): boolean =>
      calls.some((call, index) => {
        const before = calls.slice(0, index);
        if (!call.stops.includes(stop) || before.some(({ reverse }) => reverse)) return false;
        const [sign, neighbour] = calls[index + 1] ? [1, calls[index + 1]] : [-1, before.at(-1)];
        const onRail = neighbour?.stops.filter(({ rail }) => rail === stop.rail) ?? [];
        return onRail.every(({ atM }) => sign * way * (atM - stop.atM) > 0);
      });
    const line = [...patterns.values()].filter(leadsOn).map((service) => lineOf(service, stations))
      .reduce((longest, other) => other.length > longest.length ? other : longest, [station.name]);
    const wording: Wording = {
      words: { station: station.name, towards: line.at(-1)! },
      stop: [stations.indexOf(station), station.stops.indexOf(stop)],
      line,
    };
    this.#wordings.set(stop, wording);
    return wording;
  }
}
