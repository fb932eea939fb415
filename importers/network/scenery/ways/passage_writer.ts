import { RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import { tag } from "../../../writing/xml.ts";
import { apartM, bearingRad, movedBy, type PlanPoint } from "../../maths/polyline.ts";
import type { PieceBook, PieceName } from "../site/piece_book.ts";
import type { BuildingSite } from "../site/survey_site.ts";
import { between, PASSAGE_HEIGHT_M, PASSAGE_WIDTH_M, type WayPoint } from "./footway_space.ts";

export interface PassageStyle {
  readonly widthM: number;
  /** Its `<material>`. */
  readonly paint: string;
  /** What it is all along, or else at least: a stairwell has no glass. */
  readonly look?: "steps" | "stairwell";
  readonly isShut?: boolean;
}

type PassageLook = Extract<PieceName, "subway" | "stairwell" | "footbridge" | "steps">;

/** A passage changes its look no nearer than this to a bend or a step. */
const PIECE_M = 2;
/** How the terrain meets track in the open: its depth below the rails, its width, and its slope. */
const FORMATION = { belowM: 0.65, halfM: 8, slope: 0.62, reachM: 32 };
const COVER_M = 0.3;
/** Within this of a tunnel's rail there is earth overhead, however low the land is. */
const TUNNEL = { halfM: 8.5, highM: 3.5 };

function pointXml({ x, y, z }: WayPoint): string {
  return tag("point", { x, y, z });
}

/** Writes passages, their doors and their signs, and keeps the outlines of those that show above ground. */
export class PassageWriter {
  readonly xml: string[] = [];
  readonly outlines: PlanPoint[][] = [];
  readonly #site: BuildingSite;
  readonly #book: PieceBook;

  constructor(site: BuildingSite, book: PieceBook) {
    this.#site = site;
    this.#book = book;
  }

  /** The terrain, as the track in the open cuts and fills it. */
  groundM(point: PlanPoint): number {
    let filledM = this.#site.ground.heightAtM(point);
    let cutM = Infinity;
    for (const section of this.#site.grid.near(point, FORMATION.reachM)) {
      if (section.level !== "surface") continue;
      const riseM = FORMATION.slope * Math.max(0, apartM(point, section) - FORMATION.halfM);
      filledM = Math.max(filledM, section.y - FORMATION.belowM - riseM);
      cutM = Math.min(cutM, section.y - FORMATION.belowM + riseM);
    }
    return Math.min(filledM, cutM);
  }

  passage(points: readonly WayPoint[], style: PassageStyle): void {
    let look = this.#lookAt(points[0]!, style);
    let part = [points[0]!];
    points.slice(1).forEach((to, index) => {
      const from = points[index]!;
      const count = Math.floor(apartM(from, to) / PIECE_M);
      for (let step = 1; step < count; step++) {
        const cut = between(from, to, step / count);
        const ahead = between(from, to, (step + 1) / count);
        const next = [cut, ahead].map((point) => this.#lookAt(point, style))
          .reduce((a, b) => a === b ? a : "stairwell");
        if (next === look) continue;
        this.#write([...part, cut], look, { ...style, isShut: false });
        part = [cut];
        look = next;
      }
      part.push(to);
    });
    this.#write(part, look, style);
  }

  /** Round the end of a passage, which leads to `inside`. */
  doorway(door: WayPoint, inside: PlanPoint, text: string, { widthM, paint }: PassageStyle): void {
    const widen = widthM / PASSAGE_WIDTH_M;
    this.#stand(door, inside, [
      tag("model", { use: this.#book.reference("doorway") }, [
        ...widen === 1 ? [] : [tag("scale", { x: widen })],
        paint,
      ]),
      this.#sign(text, widthM, 0.44, { y: 2.98, z: 0.17 }),
    ]);
  }

  /** Hung from the ceiling, and read by those who walk towards `ahead`. */
  sign(place: WayPoint, ahead: PlanPoint, text: string, { widthM }: PassageStyle): void {
    this.#stand(place, ahead, [this.#sign(text, widthM - 0.3, 0.34, { y: 2.45 })]);
  }

  /** On the wall that shuts a passage, which comes from `before`. */
  shutDoors(wall: WayPoint, before: WayPoint, { widthM }: PassageStyle): void {
    const place = between(wall, before, 0.05 / apartM(wall, before));
    this.#stand(place, wall, [
      tag("model", { use: this.#book.reference("shut-doors") }, [
        tag("scale", { x: widthM / PASSAGE_WIDTH_M }),
      ]),
    ]);
  }

  #sign(text: string, widthM: number, heightM: number, at: { y: number; z?: number }): string {
    // In braces, a name from the data could be filled in as one of a sign's own words.
    const plain = text.replaceAll("{", "(").replaceAll("}", ")");
    return tag("sign", { text: plain, glow: 1.2 }, [
      [
        tag("size", { x: widthM, y: heightM }),
        tag("position", at),
        tag("ink", { hex: "#ffc53d" }),
        tag("board", { hex: "#151a22" }),
      ].join(" "),
    ]);
  }

  #stand({ x, y, z }: WayPoint, ahead: PlanPoint, shapes: readonly string[]): void {
    const yaw = -bearingRad({ x, z }, ahead) / RADIANS_PER_DEGREE;
    this.xml.push(tag("entity", {}, [
      `${tag("position", { x, y, z })} ${tag("rotation", { yaw })}`,
      tag("model", {}, shapes),
    ]));
  }

  #lookAt(point: WayPoint, { look }: PassageStyle): PassageLook {
    if (look === "steps") return look;
    const coverM = this.groundM(point) - point.y;
    const isInHall = (): boolean =>
      this.#site.grid.near(point, TUNNEL.halfM).some(({ level, y, left, right }) =>
        level === "tunnel" && (left ?? right) && Math.abs(point.y - y) < TUNNEL.highM
      );
    if (coverM > PASSAGE_HEIGHT_M + COVER_M || isInHall()) return "subway";
    return look ?? (coverM > COVER_M ? "stairwell" : "footbridge");
  }

  #write(
    points: readonly WayPoint[],
    look: PassageLook,
    { widthM, paint, isShut }: PassageStyle,
  ): void {
    const fitted = this.#book.piece(look, { widen: widthM / PASSAGE_WIDTH_M });
    const use = this.#book.define("scenery", look, {}, [paint, fitted]);
    this.xml.push(tag("passage", { shut: isShut ? "end" : undefined }, [
      tag("scenery", { use }),
      points.map(pointXml).join(" "),
    ]));
    if (look === "subway") return;
    points.slice(1).forEach((to, index) => {
      const from = points[index]!;
      const headingRad = bearingRad(from, to);
      const halfM = widthM / 2 + 0.5;
      this.outlines.push([
        movedBy(from, headingRad, -halfM, -halfM),
        movedBy(to, headingRad, halfM, -halfM),
        movedBy(to, headingRad, halfM, halfM),
        movedBy(from, headingRad, -halfM, halfM),
      ]);
    });
  }
}
