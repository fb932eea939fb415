/** A yard whose rails have been laid, and the buffers, limits and signals that go with it. */
import { locationOf } from "../../diagnostics/problems.ts";
import type { Element } from "../../schema/schema.ts";
import type { Signal, SignalType } from "../../world/signal.ts";
import type { RailPlace, RailStretch } from "../../world/track.ts";
import type { LineSpeed } from "../../world/world.ts";
import type { RailPlaces } from "../track/rail_places.ts";
import type { Yard } from "./draw_yard.ts";

/** Each stretch but the wash's is a whole rail. */
export interface PlacedYard {
  readonly written: Element<"depot">;
  /** Where it leaves the line. */
  readonly junction: RailPlace;
  readonly lead: RailStretch;
  readonly straightFromM: number;
  readonly wash?: RailStretch;
  readonly approaches: readonly RailStretch[];
  readonly roads: readonly RailStretch[];
}

const BEYOND_BUFFER_M = 3;
/** From a signal to the end of the straight that it stands on. */
const SIGNAL_INSET_M = 3;
/** The signal for the fan stands this far before its first switch. */
const BEFORE_FAN_M = 10;

/** The wash is at the far end of the lead, so that a train is off the line before it slows. */
export function placeYard(yard: Yard, places: RailPlaces): PlacedYard {
  const { written, start, straightFromM, leadM } = yard;
  const whole = ({ name }: Element<"alignment">): RailStretch =>
    places.stretch({ ...locationOf(written), rail: name })!;
  const lead = whole(yard.lead);
  const washEndM = straightFromM + leadM - BEFORE_FAN_M - SIGNAL_INSET_M;
  const washM = written.wash?.length;
  return {
    written,
    junction: places.place(start)!,
    lead,
    straightFromM,
    ...washM && { wash: { ...lead, fromM: washEndM - washM, toM: washEndM } },
    approaches: yard.approaches.map(whole),
    roads: yard.roads.map(whole),
  };
}

export function stretchesOfYard({ lead, approaches, roads }: PlacedYard): RailStretch[] {
  return [lead, ...approaches, ...roads];
}

export function buffersOfYard({ roads }: PlacedYard): RailPlace[] {
  return roads.map(({ rail, toM }) => ({ rail, atM: toM - BEYOND_BUFFER_M }));
}

export function limitsOfYard(yard: PlacedYard): LineSpeed[] {
  const { written, wash } = yard;
  const limits: LineSpeed[] = stretchesOfYard(yard)
    .map((stretch) => ({ ...stretch, speedMps: written.speed }));
  if (wash) limits.push({ ...wash, speedMps: written.wash!.speed, direction: "forward" });
  return limits;
}

/** One of type `outlet` lets trains on to the line. The rest are for shunting. */
export function signalsOfYard(
  { written, lead, straightFromM, roads }: PlacedYard,
  shunting: SignalType,
  outlet: SignalType | undefined,
): Signal[] {
  const common = { side: "right", overlapM: 0, direction: "backward" } as const;
  return [
    {
      ...common,
      name: `${written.name} outlet`,
      rail: lead.rail,
      atM: straightFromM + SIGNAL_INSET_M,
      ...outlet && { type: outlet },
    },
    {
      ...common,
      name: `${written.name} inlet`,
      rail: lead.rail,
      atM: straightFromM + SIGNAL_INSET_M,
      direction: "forward",
      type: shunting,
    },
    {
      ...common,
      name: `${written.name} fan`,
      rail: lead.rail,
      atM: lead.toM - BEFORE_FAN_M,
      direction: "forward",
      type: shunting,
    },
    ...roads.map(({ rail }, index) => ({
      ...common,
      name: `${written.name} ${index + 1}`,
      rail,
      atM: 0,
      type: shunting,
    })),
  ];
}
