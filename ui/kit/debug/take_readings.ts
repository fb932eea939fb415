import type { Vector } from "../../../geometry/mod.ts";
import {
  FIGURE_FIELDS,
  FIGURE_FLOATS,
  FIGURE_STATES,
  type Message,
  msg,
  railLabel,
  timeOfDay,
  type World,
} from "../../../packs/mod.ts";
import type { CameraMode } from "../../../render/cameras/mod.ts";
import type { TrainView, VicinityView } from "../../../sim/mod.ts";
import type { LiveWorld } from "../live/live_world.ts";
import { t } from "../text/t.ts";

export type Reading = readonly [label: string, value: string];

/** Each with the colour that the renderer marks it in. */
const FIGURE_LEGEND: Readonly<Record<(typeof FIGURE_STATES)[number], readonly [Message, Message]>> =
  {
    arriving: [msg("arriving"), msg("pale blue")],
    waiting: [msg("waiting"), msg("blue")],
    queuing: [msg("queuing"), msg("yellow")],
    boarding: [msg("boarding"), msg("green")],
    settling: [msg("settling"), msg("teal")],
    riding: [msg("riding"), msg("white")],
    rising: [msg("rising"), msg("orange")],
    alighting: [msg("alighting"), msg("red")],
    leaving: [msg("leaving"), msg("violet")],
  };

const DIRECTIONS = { forward: msg("forward"), backward: msg("backward") };
const QUALITIES = { low: msg("low"), medium: msg("medium"), high: msg("high") };

const CAMERAS: Readonly<Record<CameraMode, Message>> = {
  cab: msg("cab"),
  headOut: msg("head out"),
  seat: msg("seat"),
  chase: msg("chase"),
  trackside: msg("trackside"),
  free: msg("free camera"),
  foot: msg("on foot"),
  nose: msg("nose"),
  wreck: msg("wreck"),
};
const ROOMS = [["tube", msg("tube")], ["hall", msg("hall")], ["wall", msg("wall")], [
  "cabin",
  msg("cabin"),
]] as const;

function place(position: Vector): string {
  return position.map((atM) => atM.toFixed(2)).join("  ");
}

/** Only Chromium and its kin tell a page how much memory it uses. */
function scriptMemory(): string {
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return memory
    ? t("{size:0} MB of script", { size: memory.usedJSHeapSize / (1024 * 1024) })
    : t("not told by this browser");
}

function placeReadings({ world, simulation: { train }, camera: { rig } }: LiveWorld): Reading[] {
  const camera: Reading = [t("Camera"), `${place(rig.frame.origin)}  (${t(CAMERAS[rig.mode])})`];
  if (!train) return [camera];
  const { rail, atM, direction } = train.front;
  return [
    camera,
    [t("Train"), place(train.cars[0]!.body.origin)],
    [
      t("Rail"),
      t("{rail} at {at:2} m, {direction}", {
        rail: railLabel(world.track.rails, rail),
        at: atM,
        direction: DIRECTIONS[direction],
      }),
    ],
    [
      t("Motion"),
      t("{speed:2} m/s, {acceleration:2} m/s²", {
        speed: train.speedMps,
        acceleration: train.accelerationMps2,
      }),
    ],
  ];
}

/** A group of the trains that stand with no service and no driver, if there are any. */
function standingReadings({ track }: World, trains: readonly TrainView[]): Reading[][] {
  const readings = trains.filter(({ isParked }) => isParked).map(({ service, front }): Reading => [
    service,
    t("stands on {rail} at {at:0} m, {direction}", {
      rail: railLabel(track.rails, front.rail),
      at: front.atM,
      direction: DIRECTIONS[front.direction],
    }),
  ]);
  return readings.length > 0 ? [readings] : [];
}

function forceReadings({ gauges }: TrainView): Reading[] {
  const coupler = { force: Math.abs(gauges.couplerN) / 1000 };
  return [
    [
      t("Effort, drag"),
      t("{effort:0} kN, {drag:0} kN on {mass:0} t", {
        effort: gauges.effortN / 1000,
        drag: gauges.resistanceN / 1000,
        mass: gauges.massKg / 1000,
      }),
    ],
    [
      t("Brake"),
      t("{force:0} kN, {electric:0} kN electric", {
        force: gauges.brakeN / 1000,
        electric: gauges.electricBrakeN / 1000,
      }),
    ],
    [
      t("Adhesion"),
      t("{adhesion:3}, slip {slip:2} m/s", { adhesion: gauges.adhesion, slip: gauges.slipMps }),
    ],
    [t("Sideways"), t("{acceleration:2} m/s²", { acceleration: gauges.lateralMps2 })],
    [
      t("Coupler"),
      gauges.couplerN < -500
        ? t("{force:0} kN pushing", coupler)
        : t("{force:0} kN pulling", coupler),
    ],
    [
      t("Energy"),
      t("{drawn:1} kWh drawn, {regenerated:1} back", {
        drawn: gauges.drawnJ / 3.6e6,
        regenerated: gauges.regeneratedJ / 3.6e6,
      }),
    ],
  ];
}

function peopleReadings(
  { viewport: { view }, simulation: { train }, debug }: LiveWorld,
  { figureBatches, colliders }: VicinityView,
): Reading[] {
  const counts = FIGURE_STATES.map(() => 0);
  for (const { floats } of figureBatches) {
    for (let at = FIGURE_FIELDS.state; at < floats.length; at += FIGURE_FLOATS) {
      counts[floats[at]!]!++;
    }
  }
  return [
    [
      t("People"),
      t("{aboard} aboard, {figures} drawn; {colliders} colliders", {
        aboard: train?.riders?.aboard ?? 0,
        figures: view.stats.figures,
        colliders,
      }),
    ],
    ...debug.flags.value.people
      ? FIGURE_STATES.map((
        state,
        index,
      ): Reading => {
        const [label, colour] = FIGURE_LEGEND[state];
        return [t(label), t("{count}, in {colour}", { count: counts[index]!, colour })];
      })
      : [],
  ];
}

function withinBudget(count: number, bytes: number, budgetBytes: number): string {
  return t("{count:,}, in {used:0} of {budget:0} MB", {
    count,
    used: bytes / 2 ** 20,
    budget: budgetBytes / 2 ** 20,
  });
}

function soundReadings({ audio }: LiveWorld): Reading[] {
  const { state, voices, wanted, room, music } = audio.stats;
  if (!room) return [[t("Sound"), t("not started")]];
  const shares = ROOMS.filter(([name]) => room[name] > 0).map(([name, label]) =>
    `${t(label)} ${room[name].toFixed(1)}`
  );
  const playback = state === "running" ? msg("running") : msg("suspended");
  return [
    [t("Sound"), t("{state}, {voices} voices of {wanted}", { state: playback, voices, wanted })],
    [
      t("Room"),
      shares.join(", ") || t("open air"),
    ],
    [t("Music"), Object.values(music).join(", ") || t("no music")],
  ];
}

/** The overlay's figures, in groups. */
export function takeReadings(live: LiveWorld): Reading[][] {
  const { simulation, quality, graphics, viewport: { view }, assets: { warnings } } = live;
  const frame = simulation.frame.peek()!;
  const { stats } = view;
  const { resolution, effects, detail } = quality.stepFor(view);
  const { drawCalls, triangles, geometries, textures, chunks } = stats;
  const { card, driver, api } = graphics;
  return [
    [
      [t("Tick time"), `${(frame.tickMs * 1000).toFixed(0)} µs`],
      [t("Draw calls"), String(drawCalls)],
      [t("Triangles"), t("{count:,}", { count: triangles })],
      [
        t("Quality"),
        t("{quality}, at {share:0}% resolution", {
          quality: QUALITIES[view.quality],
          share: resolution * 100,
        }),
      ],
      [
        t("Effects, detail"),
        t("{effects:0}%, {detail:0}%", { effects: effects * 100, detail: detail * 100 }),
      ],
      [t("Memory"), scriptMemory()],
      [
        t("Loaded"),
        t("chunks {chunks}, geometries {geometries}, textures {textures}", {
          chunks,
          geometries,
          textures,
        }),
      ],
      [t("Meshes"), withinBudget(stats.meshes, stats.batchBytes, stats.batchBudgetBytes)],
      [t("Pictures"), withinBudget(stats.pictures, stats.pictureBytes, stats.pictureBudgetBytes)],
    ],
    [...placeReadings(live), [
      t("Clock"),
      `${timeOfDay(frame.after.timeS)}${(frame.after.timeS % 1).toFixed(2).slice(-3)}`,
    ], [t("Hash"), frame.hash ?? "–"]],
    ...simulation.train ? [forceReadings(simulation.train)] : [],
    ...standingReadings(live.world, frame.after.trains),
    ...frame.vicinity ? [peopleReadings(live, frame.vicinity)] : [],
    soundReadings(live),
    [[t("Graphics card"), card], [t("Graphics driver"), driver], ["API", api]],
    ...warnings.size > 0
      ? [
        Array.from(
          warnings,
          (text, index): Reading => [t("Warning {number}", { number: index + 1 }), text],
        ),
      ]
      : [],
  ];
}
