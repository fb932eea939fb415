import { curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { Material, Texture } from "../world/material.ts";
import type { Leaf, Model } from "../world/model.ts";
import type { Service, Station, Stop, World } from "../world/world.ts";

/** What fills the placeholders in a sign, and what a display is about. */
export interface SignContext {
  readonly words: Readonly<Record<string, string>>;
  readonly stop?: readonly [station: number, stop: number];
  /** The stations along the line, in the order that trains from the stop call at them. */
  readonly line?: readonly string[];
}

const PLACEHOLDER = /\{(station|towards|speed|road)\}/g;

function filledTexture(texture: Texture, { words, stop, line }: SignContext): Texture {
  if (texture.kind === "lettering") {
    const text = texture.lettering.text.replace(
      PLACEHOLDER,
      (placeholder, name) => words[name] ?? placeholder,
    );
    return { ...texture, lettering: { ...texture.lettering, text } };
  }
  if (texture.kind !== "display" || texture.display.shows === "clock") return texture;
  const about = texture.display.shows === "line" ? { line, station: words.station } : { stop };
  return { ...texture, display: { ...texture.display, ...about } };
}

function filledMaterial(material: Material, context: SignContext): Material {
  const texture = filledTexture(material.diffuse.texture!, context);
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
  readonly #hasPlaceholders = new WeakMap<Leaf | Model, boolean>();
  readonly #contexts = new Map<Stop, SignContext>();

  constructor(world: Pick<World, "track" | "stations" | "services">) {
    this.#world = world;
  }

  hasPlaceholders(part: Leaf | Model): boolean {
    if (part.kind !== "model") {
      const texture = part.kind === "sign" ? part.material?.diffuse.texture : undefined;
      return texture?.kind === "display" ||
        (texture?.kind === "lettering" && texture.lettering.text.search(PLACEHOLDER) >= 0);
    }
    const has = this.#hasPlaceholders.get(part) ??
      part.parts.some((inner) => this.hasPlaceholders(inner));
    this.#hasPlaceholders.set(part, has);
    return has;
  }

  /** The model with its placeholders filled. Those of its parts that have none are shared. */
  write<Part extends Leaf | Model>(part: Part, context: SignContext): Part {
    if (!this.hasPlaceholders(part)) return part;
    return part.kind === "model"
      ? { ...part, parts: part.parts.map((inner) => this.write(inner, context)) }
      : { ...part, material: filledMaterial(part.material!, context) };
  }

  /** For the public stop whose platform is nearest; one on `rail` comes first. */
  contextNear(point: Vector, rail?: number): SignContext {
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
    return nearest ? this.#contextOf(nearest.station, nearest.stop) : { words: {} };
  }

  #contextOf(station: Station, stop: Stop): SignContext {
    const known = this.#contexts.get(stop);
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
    const context: SignContext = {
      words: { station: station.name, towards: line.at(-1)! },
      stop: [stations.indexOf(station), station.stops.indexOf(stop)],
      line,
    };
    this.#contexts.set(stop, context);
    return context;
  }
}
