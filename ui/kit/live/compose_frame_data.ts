import {
  addScaled,
  frameFacing,
  lerp,
  normalise,
  type Point,
  RADIANS_PER_DEGREE,
  subtract,
  type Transform,
} from "../../../geometry/mod.ts";
import { type ConsistBook, isWorldVariable, type World } from "../../../packs/mod.ts";
import {
  blendTrains,
  type CameraRig,
  type CouplingEaser,
  type FrameData,
  type ShownTrain,
  type WorldView,
} from "../../../render/mod.ts";
import type { Frame } from "../../../runtime/mod.ts";
import type { Places, ScriptingView } from "../../../sim/mod.ts";
import type { Settings } from "../settings/settings.ts";
import type { QualityStep } from "./quality_steps.ts";
import { showVicinity } from "./show_vicinity.ts";

/** What a photographer puts in place of the player's camera. */
export type PhotoShot = Pick<
  FrameData,
  | "camera"
  | "fieldOfViewDeg"
  | "isInCab"
  | "focus"
  | "exposure"
  | "daytimeS"
  | "imagePx"
  | "detail"
  | "effects"
>;

/** All that a picture depends on, beside the simulation's frame. */
export interface ShotInputs extends Pick<FrameData, "variables" | "elapsedS" | "sizePx"> {
  readonly world: World;
  readonly step: QualityStep;
  readonly places: Places;
  readonly consists: ConsistBook;
  readonly easer: CouplingEaser;
  readonly rig: CameraRig;
  readonly cameraCollider: WorldView["cameraCollider"];
  readonly settings: Settings;
  /** Every entity is shown where it was written, whatever scripts and physics have done with it. */
  readonly isAsWritten: boolean;
  readonly photo?: PhotoShot;
}

const FOLLOWED_HEIGHT_M = 2;

/** On a tall, narrow screen the view opens up, so that the cab is still in it. */
export function fittedFieldOfViewDeg(wantedDeg: number, [width, height]: Point): number {
  return Math.min(110, wantedDeg * Math.max(1, Math.sqrt((1.3 * height) / width)));
}

function scriptedLens(
  { entities }: World,
  scripting: ScriptingView | undefined,
  followed: ShownTrain | undefined,
): Pick<FrameData, "camera" | "fieldOfViewDeg"> | undefined {
  const entity = entities[scripting?.camera ?? -1];
  if (entity?.role?.kind !== "camera") return undefined;
  const { x, y, z, origin }: Transform =
    (scripting!.actors.get(scripting!.camera!) ?? entity).transform;
  const car = entity.role.follows ? followed?.cars[0] : undefined;
  const way = car && subtract(addScaled(car.body.origin, [0, 1, 0], FOLLOWED_HEIGHT_M), origin);
  return {
    camera: way
      ? frameFacing(origin, normalise(way), 0)
      : { x: normalise(x), y: normalise(y), z: normalise(z), origin },
    fieldOfViewDeg: entity.role.fieldOfViewRad / RADIANS_PER_DEGREE,
  };
}

/** Moves the camera, and says what it sees. */
export function composeFrameData(frame: Frame, inputs: ShotInputs): Omit<FrameData, "debug"> {
  const { world, rig, cameraCollider, settings, variables, elapsedS, sizePx, isAsWritten } = inputs;
  const { departures, after: { signalling, cab } } = frame;
  const scripting = isAsWritten ? undefined : frame.after.scripting;
  const timeS = lerp(frame.before.timeS, frame.after.timeS, frame.blend);
  const trains = inputs.easer.ease(blendTrains(frame, inputs.consists), timeS);
  const followed = trains.find(({ service }) => service === cab?.service);
  const scripted = scriptedLens(world, scripting, followed);
  const { photo } = inputs;
  const mode = photo ? photo.isInCab ? "cab" : "free" : scripted ? "free" : rig.mode;
  const { firstPerson, ...near } = showVicinity(
    frame.vicinity,
    trains,
    mode === "foot",
    mode === "cab" ? followed : undefined,
  );
  const camera = rig.update(followed, {
    firstPerson,
    track: world.track,
    cameraCollider,
    elapsedS,
    sizePx,
    movesHead: settings.movesHead,
    platformSide: Number(variables.PLATFORM ?? 0),
  });
  return {
    ...near,
    ...isAsWritten && { things: new Map() },
    camera,
    fieldOfViewDeg: rig.framing?.fieldOfViewDeg ??
      fittedFieldOfViewDeg(settings.fieldOfViewDeg, sizePx) * rig.fovScale,
    orbitTarget: scripted || photo ? undefined : rig.orbitTarget,
    ...scripted,
    actors: scripting?.actors ?? new Map(),
    weather: scripting?.weather ?? world.weather,
    variables,
    readerAt: inputs.places.at(
      { ...frame.after, departures },
      (name) => isWorldVariable(name) ? variables[name] ?? 0 : 0,
    ),
    trains,
    followed,
    isInCab: mode === "cab",
    sizePx,
    ...inputs.step,
    signalling,
    departures,
    timeS,
    elapsedS,
    ...photo,
  };
}
