import {
  distance,
  emptyBounds,
  growBounds,
  multiply,
  type Transform,
  type Vector,
} from "../../geometry/mod.ts";
import {
  asNumber,
  isWorldVariable,
  type Model,
  type ParticlesPart,
  type ValueReader,
  type VariableReader,
} from "../../packs/mod.ts";
import type { JointTexture } from "../animation/joint_texture.ts";
import { Pose } from "../animation/pose.ts";
import type { ParticleEmitter } from "../batching/batch_data.ts";
import type { ShownCab } from "../displays/cab_layout.ts";
import type { ShownPanel } from "../displays/live_panels.ts";
import type { PassKind } from "../gpu/render_pass.ts";
import type { GlazedModel } from "../glass/glazing.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import type { ShownTrain } from "../inputs/shown_train.ts";
import { carReader } from "../inputs/train_variables.ts";
import { HALF_FADED } from "./batch.ts";
import type { DynamicBatches } from "./dynamic_batches.ts";
import { gangwayPieces } from "./gangway_models.ts";
import type { MovableModel } from "./movable_entities.ts";
import { STAND_IN_FROM_M, standInAt } from "./stand_ins.ts";

/** A bogie this near the one ahead is the same one, and the car ahead draws it. */
const SHARED_M = 0.1;
const MOVING_MPS = 1;
const SLIPPING_MPS = 0.3;
/** From further off, wheels are not seen to turn. */
const WHEELS_SEEN_M = 35;
const CAMERA_PASSES: readonly PassKind[] = ["main", "wireframe"];
const CAB_PASSES: readonly PassKind[] = [...CAMERA_PASSES, "closeShadow", "cabinProbe"];

const NOTHING: ValueReader = () => 0;

function numbersOf(read: ValueReader): VariableReader {
  return (name) => asNumber(read(name));
}

function isDoing(train: ShownTrain | undefined, when: ParticlesPart["when"]): boolean {
  if (!train) return true;
  const { speedMps, gauges } = train.view;
  const isMoving = Math.abs(speedMps) > MOVING_MPS;
  return {
    always: true,
    moving: isMoving,
    power: isMoving && Math.abs(gauges.effortN) > 0,
    braking: isMoving && gauges.brakeN > 0,
    slip: Math.abs(gauges.slipMps) > SLIPPING_MPS,
  }[when];
}

interface ModelPlacement {
  /** Absent for an entity. */
  readonly train?: ShownTrain;
  /** Tells this instance from all others, from one frame to the next. */
  readonly key: string;
  readonly frame: Transform;
  /** For each of its branches; the last serves all that have none. With none at all, it is drawn at rest. */
  readonly readers: readonly ValueReader[];
  readonly passes?: readonly PassKind[];
}

interface KeptPose {
  readonly model: Model;
  readonly pose: Pose;
  /** By a camera, in the last frame. */
  isSeen: boolean;
  /** Since it was last brought up to date. */
  owedS: number;
}

/** What no camera sees is posed only this often. */
const UNSEEN_EVERY_S = 0.2;

/** Poses the trains, the movable entities and the moving parts of scenery near the camera, and puts them among the dynamic batches. */
export class PosedModels {
  /** These four are of the last frame. */
  emitters: ParticleEmitter[] = [];
  panels: ShownPanel[] = [];
  glazed: GlazedModel[] = [];
  cab: ShownCab | undefined;
  /** All the time that posing the cab has taken. */
  cabMs = 0;
  readonly #dynamicBatches: DynamicBatches;
  readonly #jointTexture: JointTexture;
  #poses = new Map<string, KeptPose>();
  #earlier = this.#poses;
  #elapsedS = 0;

  constructor(dynamicBatches: DynamicBatches, jointTexture: JointTexture) {
    this.#dynamicBatches = dynamicBatches;
    this.#jointTexture = jointTexture;
  }

  /** From its cab, a leading car shows its cab in place of its outside, which still casts its shadow. */
  submit(frameData: FrameData, reachM: number, movable: readonly MovableModel[]): void {
    const { trains, followed, isInCab, camera } = frameData;
    this.emitters = [];
    this.panels = [];
    this.glazed = [];
    this.cab = undefined;
    this.#earlier = this.#poses;
    this.#poses = new Map();
    this.#elapsedS = frameData.elapsedS || Infinity;
    const readWorld: ValueReader = (name) =>
      isWorldVariable(name) ? frameData.variables[name] ?? 0 : 0;
    this.#jointTexture.begin();
    for (const train of trains) {
      const shared: FrameData["variables"] = train === followed
        ? frameData.variables
        : train.view.variables;
      const isShutDown = train !== followed && train.view.speedMps === 0 && shared.KEY === 0;
      if (this.#mayBeSeen(train)) {
        this.#submitGangways(train, camera.origin, isShutDown ? STAND_IN_FROM_M : Infinity);
      }
      train.cars.forEach(({ id, vehicle, body, heading, bogies, reversed }, index) => {
        const awayM = distance(body.origin, camera.origin);
        if (awayM > reachM) return;
        if (isShutDown && this.#submitStandIn(train.cars[index]!, awayM)) return;
        const readCar = carReader(train.view, index, reversed);
        const key = `car ${id}`;
        const readers = [(name: string) => readCar(name) ?? shared[name] ?? readWorld(name)];
        if (isInCab && train === followed && index === train.view.cabCar) {
          const startMs = performance.now();
          this.cab = this.#submit(vehicle.cab?.model, {
            train,
            key: "cab",
            frame: heading,
            readers: [(name) => shared[name] ?? 0],
            passes: CAB_PASSES,
          });
          this.cabMs += performance.now() - startMs;
          return void this.#submit(vehicle.model, {
            train,
            key,
            frame: body,
            readers,
            passes: ["sunShadow", "monitor"],
          });
        }
        this.#submit(vehicle.model, { train, key, frame: body, readers });
        const ahead = train.cars[index - 1]?.bogies.at(-1);
        bogies.forEach((frame, order) => {
          if (order === 0 && ahead && distance(ahead.origin, frame.origin) < SHARED_M) return;
          const { model } = vehicle.bogies.at(reversed ? -1 - order : order)!;
          const isNear = awayM < WHEELS_SEEN_M && !(isInCab && train === followed);
          this.#submit(model, {
            train,
            key: `${key} ${order}`,
            frame,
            readers: isNear ? readers : [],
            passes: CAMERA_PASSES,
          });
        });
      });
    }
    for (const { model, key, frame, spots } of movable) {
      const { joints, panels, attachments } = this.#dynamicBatches.rigOf(model);
      const isLive = joints.length + panels.length + attachments.length > 0;
      this.#submit(model, {
        key,
        frame,
        readers: isLive ? spots.map(frameData.readerAt) : [],
      });
    }
    this.#jointTexture.upload();
  }

  #mayBeSeen({ cars }: ShownTrain): boolean {
    return this.#elapsedS >= UNSEEN_EVERY_S ||
      cars.some(({ id }) => this.#earlier.get(`car ${id}`)?.isSeen ?? true);
  }

  /** How high a car reached in the last frame, with its parts where they were: a pantograph is written folded. */
  topMOf({ id, vehicle: { model } }: ShownTrain["cars"][number]): number {
    if (!model) return 0;
    const { batchData, joints } = this.#dynamicBatches.rigOf(model);
    const pose = this.#poses.get(`car ${id}`)?.pose;
    const posed = emptyBounds();
    joints.forEach(({ corners }, index) => {
      // The box of a part that holds others takes them in as they are at rest.
      if (joints.some(({ parent }) => parent === index + 1)) return;
      const moved = pose?.transformOf(index + 1);
      if (moved) growBounds(posed, corners, moved);
    });
    return Math.max(0, batchData.bounds.max[1], posed.max[1]);
  }

  /** Gives false if the car has none for this distance. */
  #submitStandIn(
    { vehicle, body, bogies, reversed }: ShownTrain["cars"][number],
    awayM: number,
  ): boolean {
    const standIn = vehicle.model && standInAt(vehicle.model, awayM);
    if (!standIn) return false;
    this.#dynamicBatches.submit(standIn, { frame: body });
    bogies.forEach((frame, order) => {
      const { model } = vehicle.bogies.at(reversed ? -1 - order : order)!;
      if (!model) return;
      this.#dynamicBatches.submit(standInAt(model, awayM) ?? model, {
        frame,
        passes: CAMERA_PASSES,
      });
    });
    return true;
  }

  /** Their pieces have one joint each, which only carries the light, so those lit alike share it. */
  #submitGangways({ cars, view: { opacity } }: ShownTrain, eye: Vector, reachM: number): void {
    const firstJoints = new Map<number, number>();
    for (const { model, frame, light } of gangwayPieces(cars, eye, reachM)) {
      if (!firstJoints.has(light)) {
        const pose = new Pose(this.#dynamicBatches.rigOf(model).joints);
        pose.update(() => () => light, Infinity);
        firstJoints.set(light, this.#jointTexture.add(pose.floats));
      }
      this.#dynamicBatches.submit(model, { frame, opacity, firstJoint: firstJoints.get(light) });
    }
  }

  #submit(
    model: Model | undefined,
    { train, key, frame, readers, passes }: ModelPlacement,
  ): ShownCab | undefined {
    if (!model) return undefined;
    const opacity = key === "cab" ? 1 : train?.view.opacity ?? 1;
    const rig = this.#dynamicBatches.rigOf(model);
    for (const { part, transform } of rig.batchData.emitters) {
      if (opacity >= HALF_FADED && isDoing(train, part.when)) {
        this.emitters.push({ part, transform: multiply(frame, transform) });
      }
    }
    if (readers.length === 0 && rig.attachments.length === 0) {
      return void this.#dynamicBatches.submit(model, { frame, passes, opacity });
    }

    const earlier = this.#earlier.get(key);
    const kept = earlier?.model === model
      ? earlier
      : { model, pose: new Pose(rig.joints), isSeen: true, owedS: 0 };
    const { pose } = kept;
    kept.owedS += this.#elapsedS;
    // A train's box holds all its parts, but an entity's may move into view from outside its own.
    const isResting = train !== undefined && key !== "cab" && !kept.isSeen &&
      kept.owedS < UNSEEN_EVERY_S;
    kept.isSeen = false;
    const ofBranch = (branch = -1): ValueReader => readers[branch] ?? readers.at(-1) ?? NOTHING;
    const ofJoint = (joint: number): ValueReader => ofBranch(rig.joints[joint - 1]?.branch);
    this.#poses.set(key, kept);
    if (!isResting) {
      pose.update((branch) => numbersOf(ofBranch(branch)), kept.owedS, train?.view.isShutDown);
      kept.owedS = 0;
    }
    this.#dynamicBatches.submit(model, {
      frame,
      passes,
      opacity,
      firstJoint: this.#jointTexture.add(pose.floats),
      strayM: train ? 0 : pose.strayM,
      witness: kept,
    });
    for (const { joint, model, progress } of rig.attachments) {
      const moved = pose.transformOf(joint);
      if (moved) {
        this.#dynamicBatches.submit(model, {
          frame: multiply(frame, moved),
          passes,
          opacity,
          progress: progress?.(numbersOf(ofJoint(joint))),
        });
      }
    }
    const arePanelsLit = !isResting && opacity >= HALF_FADED && readers.length > 0 &&
      (passes?.includes("main") ?? true);
    for (const { joint, face, template, transform } of arePanelsLit ? rig.panels : []) {
      const moved = pose.transformOf(joint);
      if (moved) {
        this.panels.push({
          face,
          frame: multiply(multiply(frame, moved), transform),
          text: template?.write(ofJoint(joint)) ?? "",
        });
      }
    }
    if (train && arePanelsLit && rig.panes.length > 0) {
      const read = numbersOf(ofBranch());
      this.glazed.push({ rig, pose, frame, train, isCab: key === "cab", read });
    }
    return { rig, pose, frame };
  }
}
