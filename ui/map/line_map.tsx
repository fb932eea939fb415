import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { TrainView } from "../../sim/mod.ts";
import type { App } from "../app.ts";
import type { Stage } from "../stage/stage.ts";
import type { Chart } from "./chart_layout.ts";
import { WIDTH } from "./diagram.ts";

const MOST_ZOOM = 64;

/** Lets a shape be pressed by pointer and by keyboard. */
function pressable(label: string, press: () => void): JSX.IntrinsicElements["g"] {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown: (event) => event.key === "Enter" && press(),
  };
}

function Switches(
  { app, stage, chart, size }: { app: App; stage: Stage; chart: Chart; size: number },
): JSX.Element {
  const { switches } = stage.frame.value!.after.signalling;
  return (
    <>
      {chart.switches.map(({ at: [x, y], name, ways }, index) => {
        const { lie, state } = switches[index]!;
        const press = (): void =>
          state === "locked"
            ? app.notify("That switch is locked: a train is on it, or has its route over it")
            : stage.command({ control: "switch", value: name });
        const label = `Switch at ${name.at.toFixed(0)} m on ${name.rail}: ${state}, way ${lie + 1}`;
        return (
          <g key={index} class={`switch ${state}`} {...pressable(label, press)}>
            <title>{label}</title>
            <polyline points={ways[lie]} />
            <circle cx={x} cy={y} r={7 * size} />
          </g>
        );
      })}
    </>
  );
}

function Train(
  { stage, chart, train, size }: { stage: Stage; chart: Chart; train: TrainView; size: number },
): JSX.Element {
  const [[x, y], [rearX, rearY]] = [
    chart.diagram.pointOf(train.position),
    chart.diagram.pointOf(train.rearPosition),
  ];
  const isOwn = train.service === stage.service;
  const press = (): void => stage.command({ control: "take-over", value: train.service });
  return (
    <g
      class={isOwn ? "train own" : "train"}
      {...isOwn ? {} : pressable(`Take over ${train.service}`, press)}
    >
      <line x1={rearX} y1={rearY} x2={x} y2={y} />
      <circle cx={x} cy={y} r={2.2 * size} />
      <text
        x={(x + rearX) / 2}
        y={(y + rearY) / 2 + (x < rearX ? 17 : -10) * size}
        font-size={10 * size}
      >
        {train.service}
      </text>
    </g>
  );
}

/** The whole line, live. It zooms in on the player's train. */
export function LineMap({ app, stage }: { app: App; stage: Stage }): JSX.Element | null {
  const [zoom, setZoom] = useState(1);
  const chart = useMemo(() => stage.chart(), [stage]);
  if (!chart) return null;
  const { trains, signalling } = stage.frame.value!.after;
  const { height } = chart.diagram;
  const size = 1 / zoom;
  const centre = stage.train
    ? chart.diagram.pointOf(stage.train.position)
    : [WIDTH / 2, height / 2];
  const corner = (at: number, whole: number): number =>
    Math.max(0, Math.min(whole * (1 - size), at - (whole * size) / 2));
  const zoomBy = (factor: number): void => setZoom(Math.max(1, Math.min(MOST_ZOOM, zoom * factor)));
  return (
    <section
      class="line-map card"
      aria-label="Line map"
      onWheel={({ deltaY }) => zoomBy(Math.exp(-deltaY / 500))}
    >
      <header>
        <span class="aside">Press a free switch to throw it, or a train to take it over.</span>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / 2)}>−</button>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(2)}>+</button>
        <button type="button" onClick={() => app.showsMap.value = false}>
          Close <kbd aria-hidden="true">{app.keyFor("map")}</kbd>
        </button>
      </header>
      <svg
        viewBox={`${corner(centre[0]!, WIDTH)} ${corner(centre[1]!, height)} ${WIDTH * size} ${
          height * size
        }`}
      >
        {chart.sections.map((points, index) => (
          <polyline key={index} class={signalling.sections[index]} points={points} />
        ))}
        {chart.stations.map(({ name, at: [x, y], marks }) => (
          <g key={name} class="station">
            {marks.map(([markX, markY], index) => (
              <circle key={index} cx={markX} cy={markY} r={3.5 * size} />
            ))}
            <text x={x} y={y - 30 * size} font-size={14 * size}>{name}</text>
          </g>
        ))}
        {chart.signals.map(({ at: [x, y], headingDeg }, index) => (
          <path
            key={index}
            class={`signal ${signalling.aspects[index]}`}
            d="M-4 5v10l9-5z"
            transform={`translate(${x} ${y}) rotate(${headingDeg}) scale(${size})`}
          />
        ))}
        {trains.map((train) => (
          <Train key={train.service} stage={stage} chart={chart} train={train} size={size} />
        ))}
        <Switches app={app} stage={stage} chart={chart} size={size} />
      </svg>
    </section>
  );
}
