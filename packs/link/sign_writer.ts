import { curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { Material, Texture } from "../world/material.ts";
import type { Leaf, Model } from "../world/model.ts";
import type { Station, Stop, World } from "../world/world.ts";
import { LinesFromStops } from "./lines_from_stop.ts";

/** What fills the placeholders in a sign, and what a display is about. */
export interface SignContext {
  readonly words: Readonly<Record<string, string>>;
  readonly stop?: readonly [station: number, stop: number];
  /** The stations along the line, in the order that trains from the stop call at them. */
  readonly line?: readonly string[];
  readonly branch?: readonly string[];
}

interface SignedPlatform {
  readonly station: Station;
  readonly stop: Stop;
  readonly middle: Vector;
}

/** No more destinations than this fit on a sign. */
const MOST_TOWARDS = 3;
/** Stops whose middles are this near each other are at one platform. */
const SAME_PLATFORM_M = 15;

const PLACEHOLDER = /\{(station|towards|speed|road)\}/g;

function filledTexture(texture: Texture, { words, stop, line, branch }: SignContext): Texture {
  if (texture.kind === "lettering") {
    const text = texture.lettering.text.replace(
      PLACEHOLDER,
      (placeholder, name) => words[name] ?? placeholder,
    );
    return { ...texture, lettering: { ...texture.lettering, text } };
  }
  if (texture.kind !== "display" || texture.display.shows === "clock") return texture;
  const about = texture.display.shows === "line"
    ? { line, station: words.station, ...branch && { branch } }
    : { stop };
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

/** Fills in `{station}` and its kin, so that one kit serves every station. */
export class SignWriter {
  readonly #world: Pick<World, "track" | "stations" | "services">;
  readonly #hasPlaceholders = new WeakMap<Leaf | Model, boolean>();
  readonly #contexts = new Map<Stop, SignContext>();
  #lines: LinesFromStops | undefined;
  #platforms: readonly SignedPlatform[] | undefined;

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
    const all = this.#platforms ??= stations.filter(({ isPublic }) => isPublic).flatMap((station) =>
      station.stops.map((stop) => {
        const backM = ((stop.direction === "forward" ? 1 : -1) * (stop.lengthM ?? 100)) / 2;
        return {
          station,
          stop,
          middle: curvePoint(track.rails[stop.rail]!.curve, stop.atM - backM),
        };
      })
    );
    const awayM = ({ stop, middle }: SignedPlatform): number =>
      distance(point, middle) + (stop.rail === rail ? 0 : 30);
    const leastM = all.reduce((least, each) => Math.min(least, awayM(each)), Infinity);
    const contexts = all.filter((each) => awayM(each) < leastM + SAME_PLATFORM_M)
      .sort((a, b) => awayM(a) - awayM(b)).map(({ station, stop }) =>
        this.#contextOf(station, stop)
      );
    // Of two stops at one platform, as in a bay, signs are for the one that trains leave by.
    return contexts.find(({ words }) => words.towards !== words.station) ?? contexts[0] ??
      { words: {} };
  }

  #contextOf(station: Station, stop: Stop): SignContext {
    const known = this.#contexts.get(stop);
    if (known) return known;
    const { stations, services } = this.#world;
    this.#lines ??= new LinesFromStops(stations, services);
    const [line = [station.name], ...others] = this.#lines.from(stop);
    const context: SignContext = {
      words: {
        station: station.name,
        towards: [line, ...others.slice(0, MOST_TOWARDS - 1)].map((each) => each.at(-1)).join(
          " / ",
        ),
      },
      stop: [stations.indexOf(station), station.stops.indexOf(stop)],
      line,
      ...others[0] && { branch: others[0] },
    };
    this.#contexts.set(stop, context);
    return context;
  }
}
