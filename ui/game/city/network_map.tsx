import type { JSX } from "preact";
import type { MappedRoute } from "../../../packs/mod.ts";

interface NetworkMapProps {
  readonly routes: readonly MappedRoute[];
  readonly chosen: ReadonlySet<string>;
  onToggle(id: string): void;
}

export const PLAIN_COLOUR = "#8fa3bd";
/** The map shows this many times the extent of the chosen routes, and so their neighbours. */
const SURROUND = 1.2;
const LEAST_EXTENT_M = 1000;

function viewBoxAround(routes: readonly MappedRoute[]): string {
  const points = routes.flatMap(({ paths }) => paths.flat());
  const extent = (axis: 0 | 1): [middle: number, size: number] => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    const least = values[0] ?? 0;
    const most = values.at(-1) ?? 0;
    return [(least + most) / 2, Math.max(LEAST_EXTENT_M, most - least) * SURROUND];
  };
  const [x, width] = extent(0);
  const [z, height] = extent(1);
  return [x - width / 2, z - height / 2, width, height].join(" ");
}

/** It is for the pointer. The list beside it does the same for the keyboard and for screen readers. */
export function NetworkMap({ routes, chosen, onToggle }: NetworkMapProps): JSX.Element {
  const { on = [], off = [] } = Object.groupBy(routes, ({ id }) => chosen.has(id) ? "on" : "off");
  return (
    <svg class="route-map" viewBox={viewBoxAround(on.length > 0 ? on : off)} aria-hidden="true">
      {[...off, ...on].map(({ id, ref, name, colour, paths }) => {
        const outline = paths.map((path) =>
          `M${path.join(" ")}`
        ).join("");
        return (
          <g
            key={id}
            class={chosen.has(id) ? "chosen" : undefined}
            data-route={id}
            onClick={() => onToggle(id)}
          >
            <title>{[ref, name].filter(Boolean).join(" ") || id}</title>
            <path class="reach" d={outline} />
            <path class="casing" d={outline} />
            <path d={outline} stroke={colour ?? PLAIN_COLOUR} />
          </g>
        );
      })}
    </svg>
  );
}
