import { Group } from "three";
import { add, subtract, transformPoint, type Vector, vectorAt } from "../../geometry/mod.ts";
import { FIGURE_FIELDS, FIGURE_FLOATS, FIGURE_STATES } from "../../packs/mod.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { Lines } from "./lines.ts";

/** In the order of `FIGURE_STATES`. */
const STATE_COLOURS = [
  "#8fd0ff",
  "#3d7bff",
  "#ffe14d",
  "#52ff6a",
  "#1fae8c",
  "#ffffff",
  "#ff8c2e",
  "#ff4545",
  "#c77dff",
] as const;

const SEGMENTS = 16;
const MARK_M = 2;
const MARK_HALF_M = 0.12;

function capsule({ frame, radiusM, heightM }: NonNullable<FrameData["player"]>): Vector[] {
  const ring = (pointAt: (sine: number, cosine: number) => Vector): Vector[] =>
    Array.from({ length: 2 * SEGMENTS }, (_, end) => {
      const angle = (2 * Math.PI * Math.ceil(end / 2)) / SEGMENTS;
      return transformPoint(frame, pointAt(radiusM * Math.sin(angle), radiusM * Math.cos(angle)));
    });
  const up = (riseM: number): number => riseM + (riseM > 1e-9 ? heightM - radiusM : radiusM);
  return [
    ...[radiusM, heightM - radiusM].flatMap((y) => ring((x, z) => [x, y, z])),
    ...ring((x, y) => [x, up(y), 0]),
    ...ring((z, y) => [0, up(y), z]),
  ];
}

/** The player's capsule, the walk graphs, and over each passenger a mark in the colour of their state. */
export class PeopleLines {
  readonly group = new Group();
  readonly #capsule = new Lines("#ff4fb8");
  readonly #graph = new Lines("#35e0ff");
  readonly #marks = STATE_COLOURS.map((colour) => new Lines(colour));
  #shownGraph: Float32Array | undefined;

  constructor() {
    this.group.add(...this.#all.map(({ object }) => object));
  }

  update({ debug: { people }, player, crowds, camera: { origin: eye } }: FrameData): void {
    if (people?.graph !== this.#shownGraph) this.#graph.set(people?.graph ?? [], people?.origin);
    this.#shownGraph = people?.graph;
    this.#capsule.set(
      (people && player ? capsule(player) : []).flatMap((point) => subtract(point, eye)),
      eye,
    );
    const marks = FIGURE_STATES.map((): number[] => []);
    for (const { frame, floats } of people ? crowds : []) {
      for (let at = 0; at < floats.length; at += FIGURE_FLOATS) {
        const tip = subtract(
          transformPoint(frame, add(vectorAt(floats, at / 3), [0, MARK_M - 0.1, 0])),
          eye,
        );
        for (const [x, z] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
          marks[floats[at + FIGURE_FIELDS.state]!]!.push(
            ...tip,
            ...add(tip, [x! * MARK_HALF_M, 0.25, z! * MARK_HALF_M]),
          );
        }
      }
    }
    this.#marks.forEach((lines, state) => lines.set(marks[state]!, eye));
  }

  dispose(): void {
    for (const lines of this.#all) lines.dispose();
  }

  get #all(): Lines[] {
    return [this.#capsule, this.#graph, ...this.#marks];
  }
}
