/** Before each step: gathers what signals, timers, codes and moving block ask of a train. */
import { CALLING_ON_MPS } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { legIndexAt } from "../track/path.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { SignalSurvey } from "./aspects.ts";
import { NO_END_M } from "./authority.ts";
import { chooseCode } from "./choose_code.ts";
import { fittedStretch } from "./fitted_stretch.ts";
import { newGuidance } from "./guidance.ts";
import { NOSE_M } from "./hold_authority.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { measureAuthority } from "./measure_authority.ts";
import { movingBlockOn } from "./moving_block.ts";
import { endTimers, runTimers } from "./run_timers.ts";
import { SignalCursor } from "./signal_cursor.ts";
import { OPEN_WAY, SHUT_WAY } from "./signal_state.ts";
import { WayToSignal } from "./way_to_signal.ts";

type GuidedTrain = Required<SignalledTrain>;

/** A train that is stepped each tick reads the line this often. More often costs more than its physics does. */
const READING_TICKS = ticksIn(0.1);
/** About as many signals as a train's path has on it. */
const SPARE_SIGNALS = 3;

const survey = new SignalSurvey();
const cursor = new SignalCursor();
const way = new WayToSignal();
const sweep = new PathSweep();

/** Writes over a train's restrictions, so that a step makes no new ones. */
class RestrictionWriter {
  #count = 0;

  add({ restrictions }: GuidedTrain, aheadM: number, speedMps: number): void {
    const restriction = restrictions[this.#count++] ??= { aheadM, speedMps };
    restriction.aheadM = aheadM;
    restriction.speedMps = speedMps;
  }

  end({ restrictions }: GuidedTrain): void {
    restrictions.length = this.#count;
    this.#count = 0;
  }
}

const writer = new RestrictionWriter();

/** A train under moving block is bound by neither the aspects nor the timers of the signals there. */
function isUnderMovingBlock(scene: Interlocking, train: GuidedTrain): boolean {
  const leg = train.path.legs[cursor.index + (cursor.isDistant ? 0 : 1)];
  return leg !== undefined && movingBlockOn(scene, leg, train) !== undefined;
}

function timeSignals(scene: Interlocking, train: GuidedTrain, fromTick: number): void {
  const { guidance, frontM, path } = train;
  guidance.tooSoonM = NO_END_M;
  cursor.start(frontM - NOSE_M);
  while (cursor.next(scene, path)) {
    const { timers } = scene.railway.world.signals[cursor.signal]!;
    if (!timers || isUnderMovingBlock(scene, train)) continue;
    const aheadM = Math.max(0, cursor.atM - frontM);
    if (!runTimers(scene, train, cursor.signal, aheadM, fromTick)) {
      guidance.tooSoonM = Math.min(guidance.tooSoonM, aheadM);
    }
  }
  endTimers(guidance, scene.state.tick);
}

function readAspects(scene: Interlocking, train: GuidedTrain): void {
  const { guidance, frontM, path } = train;
  for (let index = 0; index < guidance.aspectLimits.length; index++) {
    writer.add(train, 0, guidance.aspectLimits[index]!.speedMps);
  }
  guidance.stopM = NO_END_M;
  cursor.start(frontM - NOSE_M);
  while (cursor.next(scene, path)) {
    if (isUnderMovingBlock(scene, train)) continue;
    const { timedAspect: { means, speedMps }, isBarred } = cursor.state(scene, survey, train);
    const { timers } = scene.railway.world.signals[cursor.signal]!;
    const aheadM = cursor.atM - frontM;
    for (let index = 0; timers && index < timers.length; index++) {
      writer.add(train, aheadM - timers[index]!.fromM, timers[index]!.speedMps);
    }
    if (speedMps !== undefined) writer.add(train, aheadM, speedMps);
    if (means === "danger" && !isBarred && !cursor.isDistant) {
      guidance.stopM = Math.min(guidance.stopM, aheadM);
    }
  }
}

/** The code of the block that the train is in, and those that it will find in the blocks ahead. */
function readCodes(scene: Interlocking, train: GuidedTrain): void {
  const { railway, occupancy } = scene;
  const { guidance, frontM, path } = train;
  const own = legIndexAt(path, frontM - NOSE_M);
  guidance.code = 0;
  guidance.codeMps = -1;
  for (let index = own; index < path.legs.length; index++) {
    const stretch = fittedStretch(railway, railway.signalling.codedOn, path.legs[index]!, train);
    if (!stretch) continue;
    way.along(scene, path.legs[index]!);
    sweep.fromM = frontM;
    sweep.toM = path.startsM[index]! + way.lengthM;
    // The axles of a train ahead in the same block short the code out, but a train that is called on is sent the lowest.
    const isBehindTrain = index === own && occupancy.firstTrain(train, sweep) !== undefined;
    const isShorted = isBehindTrain && !train.authority.callOn;
    const signal = isBehindTrain
      ? SHUT_WAY
      : way.signalLeg === undefined
      ? OPEN_WAY
      : survey.stopSignal(scene, way.signalLeg, train);
    const { value, speedMps } = chooseCode(railway.signalling, stretch, signal, way.lowestLimitMps);
    writer.add(train, path.startsM[index]! - frontM, speedMps);
    if (index > own) continue;
    guidance.code = isShorted ? 0 : value;
    guidance.codeMps = isShorted ? 0 : speedMps;
  }
}

/** A train that sets back along a route does so at the same low speed. */
function readCallOn(train: GuidedTrain): void {
  const { callOn, isSettingBack } = train.authority;
  if (isSettingBack) writer.add(train, 0, CALLING_ON_MPS);
  else if (callOn) writer.add(train, callOn.fromM - train.frontM, CALLING_ON_MPS);
}

/** On a plain railway, only a call-on or setting back restricts a train. */
function guidePlainly(train: SignalledTrain): void {
  if (train.authority.callOn || train.authority.isSettingBack) {
    train.restrictions ??= [];
    readCallOn(train as GuidedTrain);
    writer.end(train as GuidedTrain);
  } else if (train.restrictions) delete train.restrictions;
}

/** The step runs from `fromTick` to the scene's tick. */
export function guideTrain(scene: Interlocking, signalled: SignalledTrain, fromTick: number): void {
  const { isPlain, timedReachM, codedOn, movingBlocksOn } = scene.railway.signalling;
  if (isPlain) return guidePlainly(signalled);
  const isNew = signalled.guidance?.turned !== signalled.turned;
  const isDue = isNew || !signalled.restrictions || signalled.isRigid ||
    scene.state.tick % READING_TICKS === 0;
  if (isNew) signalled.guidance = newGuidance(signalled.turned);
  signalled.restrictions ??= [];
  const train = signalled as GuidedTrain;
  if (timedReachM > 0) timeSignals(scene, train, fromTick);
  if (isDue) {
    survey.begin(scene, SPARE_SIGNALS);
    readAspects(scene, train);
    if (codedOn.size > 0) readCodes(scene, train);
    readCallOn(train);
    writer.end(train);
  }
  if (movingBlocksOn.size > 0) measureAuthority(scene, train, train.guidance);
}

/** Brings all that was read of the line nearer, for a train that has moved. */
export function advanceGuidance({ guidance, restrictions }: SignalledTrain, movedM: number): void {
  for (let index = 0; restrictions && index < restrictions.length; index++) {
    restrictions[index]!.aheadM -= movedM;
  }
  if (guidance && guidance.stopM < NO_END_M) guidance.stopM -= movedM;
}
