import { boundsAround, clamp, type Point } from "../../../geometry/mod.ts";
import { type Diagram, NAMES_HEIGHT, WIDTH } from "./diagram.ts";

/** Which part of the diagram is looked at. At a zoom of 1 the whole of it fits. */
export interface MapAim {
  readonly centre: Point;
  readonly zoom: number;
}

/** No metre is drawn longer than this. */
const MOST_PER_M = 8;
const DISTANT_PER_M = 0.2;
const FILLED_SHARE = 0.88;
/** A straightened line is spread out until roads 5 m apart have room for a train's name. */
export const ROOMY_PER_M = 4;

/** A window of some size on the diagram. It turns the diagram's points into its own, and back. */
export class MapWindow implements MapAim {
  readonly size: Point;
  readonly centre: Point;
  readonly zoom: number;
  readonly scale: Point;
  readonly #diagram: Diagram;

  constructor(diagram: Diagram, size: Point, aim: MapAim) {
    const { height, isCorridor, perM } = diagram;
    const [width, tall] = size;
    const fit = isCorridor
      ? width / WIDTH
      : Math.min(width / WIDTH, Math.max(tall - NAMES_HEIGHT, tall / 2) / (height - NAMES_HEIGHT));
    this.#diagram = diagram;
    this.size = size;
    this.zoom = clamp(aim.zoom, 1, Math.max(1, MOST_PER_M / (fit * perM[0])));
    const across = fit * this.zoom;
    const squeezed = clamp((tall - NAMES_HEIGHT) / (height - NAMES_HEIGHT), 0.3, 1);
    const spread = Math.max(
      squeezed,
      Math.min(squeezed * this.zoom, ROOMY_PER_M / perM[1]),
      (across * perM[0]) / perM[1],
    );
    this.scale = [across, isCorridor ? spread : across];
    // The window stops a little beyond the diagram's edges, and holds the middle of one that fits.
    const within = (axis: 0 | 1, whole: number): number => {
      const half = Math.min(whole, size[axis] / this.scale[axis]) / 2;
      return clamp(aim.centre[axis], half, whole - half);
    };
    this.centre = [within(0, WIDTH), within(1, height)];
  }

  /** How long a metre is drawn, across the window and down it. */
  get perM(): Point {
    const { perM } = this.#diagram;
    return [perM[0] * this.scale[0], perM[1] * this.scale[1]];
  }

  /** Tracks side by side are drawn as one line, so nothing can be shown of either alone. */
  get isDistant(): boolean {
    return this.perM[1] < DISTANT_PER_M;
  }

  /** For an SVG group that is drawn in the diagram's own points. */
  get transform(): string {
    return `translate(${this.toWindow([0, 0])}) scale(${this.scale})`;
  }

  readonly toWindow = ([x, y]: Point): Point => [
    (x - this.centre[0]) * this.scale[0] + this.size[0] / 2,
    (y - this.centre[1]) * this.scale[1] + this.size[1] / 2,
  ];

  toDiagram([x, y]: Point): Point {
    return [
      (x - this.size[0] / 2) / this.scale[0] + this.centre[0],
      (y - this.size[1] / 2) / this.scale[1] + this.centre[1],
    ];
  }

  has([x, y]: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.size[0] + margin && y <= this.size[1] + margin;
  }

  /** Zoomed by a factor, with what was at the point `from` of the window now at `to`. */
  moved(factor: number, from: Point, to = from): MapAim {
    const { zoom, scale } = new MapWindow(this.#diagram, this.size, {
      ...this,
      zoom: this.zoom * factor,
    });
    const [x, y] = this.toDiagram(from);
    return {
      zoom,
      centre: [
        x - (to[0] - this.size[0] / 2) / scale[0],
        y - (to[1] - this.size[1] / 2) / scale[1],
      ],
    };
  }

  /** The aim at which some of the diagram's points fill the window, with room for names. */
  fitting(points: readonly Point[]): MapAim {
    const { min, max } = boundsAround(points.map(([x, y]) => [x, y, 0]));
    const [across, down] = ([0, 1] as const).map((axis) =>
      (FILLED_SHARE * this.size[axis]) / ((max[axis] - min[axis]) * this.scale[axis])
    );
    return {
      centre: [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2],
      zoom: this.zoom * Math.min(across!, down!),
    };
  }

  /** The zoom at which this many metres fill its width. */
  zoomFor(widthM: number): number {
    return (this.zoom * this.size[0]) / (widthM * this.perM[0]);
  }
}
