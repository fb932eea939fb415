import {
  add,
  boundsOverlap,
  BoundsTree,
  distanceToBounds,
  scale,
  type Vector,
} from "../../geometry/mod.ts";
import { forEachLeaf, Tunnels } from "../../packs/mod.ts";
import type { Chunk } from "./chunk.ts";
import { Contents } from "./contents.ts";
import type { Delivery } from "./delivery.ts";
import { fixedChunks } from "./fixed_chunks.ts";
import { Ground } from "./land/ground.ts";
import { tilesAround } from "./land/tiles.ts";
import { type Bricks, LightPlanner } from "./light_planner.ts";
import { type PlacedModel, SEEN_FROM_SIZES, type Stock } from "./stock.ts";
import { placeLamp } from "./lamp.ts";

/** What is wanted depends only on the cube of this size that the camera is in, however it came there. */
export const SURVEY_M = 16;
/** Under ground, the surface is made ready once a portal is this near. */
const PORTAL_NEAR_M = 650;
/** Each chunk that could light a brick is built before it. */
const LAMP_MARGIN_M = 80;

export function surveyPoint(eye: Vector): Vector {
  return scale(eye.map((atM) => Math.round(atM / SURVEY_M)) as unknown as Vector, SURVEY_M);
}

/** Builds the chunks and bakes the light that a camera needs, the nearest first, and says what it no longer needs. */
export class ChunkWorks {
  readonly #stock: Stock;
  readonly #tunnels: Tunnels;
  readonly #ground: Ground;
  readonly #fixed: BoundsTree<Chunk>;
  readonly #light: LightPlanner;
  readonly #built = new Map<string, { chunk: Chunk; bricks: Bricks }>();
  /** What each lamp that is in no chunk lights, by its figures. */
  #freeLamps = new Map<string, Bricks>();
  #surveyed = "";
  #wanted = new Set<string>();
  /** The furthest first. */
  #toBuild: Chunk[] = [];
  #isLightSurveyed = false;

  constructor(stock: Stock) {
    this.#stock = stock;
    this.#tunnels = new Tunnels(stock.track, stock.scenery);
    this.#ground = new Ground(stock, this.#tunnels);
    this.#fixed = new BoundsTree(
      fixedChunks(stock, this.#tunnels, (cell) => this.#ground.buries(cell)),
    );
    this.#light = new LightPlanner(this.#tunnels, stock.profile.litM);
  }

  /** After the graphics card has lost all that was handed over. */
  forget(): void {
    this.#built.clear();
    this.#light.forget();
    this.#surveyed = "";
  }

  /** Gives the models, beside those of the chunks, whose lamps are to be baked. */
  setLamps(placed: readonly PlacedModel[]): void {
    const earlier = this.#freeLamps;
    this.#freeLamps = new Map();
    for (const { model, transform } of placed) {
      forEachLeaf(model, transform, (leaf, frame) => {
        if (leaf.kind !== "lamp") return;
        const lamp = placeLamp(leaf, frame, this.#tunnels.cellsAt(frame.origin, 1).length > 0);
        const key = JSON.stringify(lamp);
        this.#freeLamps.set(key, earlier.get(key) ?? this.#light.bricksOf([lamp], []));
      });
    }
    for (const [key, bricks] of [...earlier, ...this.#freeLamps]) {
      if (earlier.has(key) !== this.#freeLamps.has(key)) this.#light.bakeAgain(bricks);
    }
    this.#isLightSurveyed = false;
  }

  /** Works until it has `most` chunks, or eight times as many bricks, to hand over. */
  next(eye: Vector, most: number): Delivery {
    const from = surveyPoint(eye);
    const isUnderground = this.#ground.isOver(eye);
    const delivery: Delivery = {
      dropped: [],
      chunks: [],
      darkened: [],
      bricks: [],
      isLast: false,
      isUnderground,
    };
    const isEnclosed = isUnderground ||
      this.#tunnels.cellsAt(eye, 1).some((cell) => this.#ground.buries(cell));
    if (`${from} ${isEnclosed}` !== this.#surveyed) this.#survey(from, isEnclosed, delivery);

    const litM = this.#stock.profile.litM + LAMP_MARGIN_M;
    while (delivery.chunks.length + delivery.bricks.length / 8 < most) {
      const nearest = this.#toBuild.at(-1);
      const isLightNext = !nearest || distanceToBounds(nearest.bounds, from) > litM;
      if (isLightNext && !this.#isLightSurveyed) {
        const fixed = this.#built.values().map(({ bricks }) => bricks);
        this.#light.survey(from, [...this.#freeLamps.values(), ...fixed], delivery);
        this.#isLightSurveyed = true;
      }
      const brick = isLightNext ? this.#light.bakeNext() : undefined;
      if (brick) delivery.bricks.push(brick);
      else if (nearest) this.#buildWithKin(nearest, delivery);
      else return Object.assign(delivery, { isLast: true });
    }
    return delivery;
  }

  #survey(from: Vector, isEnclosed: boolean, delivery: Delivery): void {
    const { farM, litM, trackM } = this.#stock.profile;
    const seesSurface = !isEnclosed || this.#tunnels.portals.near(from, PORTAL_NEAR_M).length > 0;
    const awayM = ({ bounds }: Chunk): number => distanceToBounds(bounds, from);
    const wanted = [
      ...this.#fixed.near(from, seesSurface ? farM : litM + LAMP_MARGIN_M).filter((chunk) =>
        (chunk.cells.length > 0 && awayM(chunk) < litM + LAMP_MARGIN_M) ||
        (chunk.isOpen && seesSurface &&
          awayM(chunk) < Math.max(trackM, chunk.sizeM * SEEN_FROM_SIZES))
      ),
      ...seesSurface ? tilesAround(from, this.#stock, this.#ground) : [],
    ];
    this.#surveyed = `${from} ${isEnclosed}`;
    this.#wanted = new Set(wanted.map(({ key }) => key));
    this.#toBuild = wanted.filter(({ key }) => !this.#built.has(key)).sort((a, b) =>
      awayM(b) - awayM(a)
    );
    this.#isLightSurveyed = false;
    for (const { chunk } of this.#built.values()) {
      const isAwaited = this.#toBuild.some((other) => sharesGround(chunk, other));
      if (!this.#wanted.has(chunk.key) && !isAwaited) this.#drop(chunk, delivery);
    }
  }

  /** A tile of land gives way only when all that replace it are ready, so that no hole is ever seen. */
  #buildWithKin(first: Chunk, delivery: Delivery): void {
    const replaced = [
      ...this.#built.values().map(({ chunk }) => chunk).filter((chunk) =>
        sharesGround(chunk, first)
      ),
    ];
    const kin = this.#toBuild.filter((chunk) =>
      chunk === first || replaced.some((old) => sharesGround(old, chunk))
    );
    this.#toBuild = this.#toBuild.filter((chunk) => !kin.includes(chunk));
    for (const chunk of replaced) this.#drop(chunk, delivery);
    for (const chunk of kin) {
      const { key, origin, isOpen, isTile, cells } = chunk;
      const contents = new Contents(this.#stock.wardrobe);
      chunk.fill(contents);
      const lamps = contents.lamps.map((lamp) => ({ ...lamp, centre: add(lamp.centre, origin) }));
      this.#built.set(key, { chunk, bricks: this.#light.bricksOf(lamps, cells) });
      delivery.chunks.push({ ...contents.build(), key, origin, isOpen, isTile, cells });
    }
  }

  #drop({ key }: Chunk, { dropped }: Delivery): void {
    this.#built.delete(key);
    dropped.push(key);
  }
}

function sharesGround(a: Chunk, b: Chunk): boolean {
  return Boolean(a.isTile && b.isTile) && boundsOverlap(a.bounds, b.bounds);
}
