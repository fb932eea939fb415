/** Puts a train in the world partway through its service, where its timetable has it. */
import { isFreeDrive } from "../../packs/mod.ts";
import { admitTrain } from "../signalling/admit_train.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { isGapped } from "../train/is_gapped.ts";
import { formationOf } from "../train/stock.ts";
import type { TrainId } from "../train/train.ts";
import { itineraryFor } from "../operation/change_course.ts";
import { enterWorld, newTrain } from "../operation/enter_service.ts";
import { callingUntil } from "../operation/follow_calls.ts";
import { mayAppear } from "../operation/foresee.ts";
import type { ServiceTrain } from "../operation/operated_train.ts";
import { emit, type OperatedRailway, type Operation, timeS } from "../operation/operation.ts";
import type { Plan } from "../operation/planning/plan.ts";
import { bookedCallsOf } from "../operation/regulation/booked_times.ts";
import type { StopRecord, Working } from "../operation/working.ts";

/** Where on its course a train stands: at a call's mark, or else at `frontM` on its way there. */
export interface EntryPlace {
  readonly call: number;
  readonly frontM?: number;
}

/** A train starts from rest, so it is put where it is due this much later. */
const STARTING_S = 12;
/** If its place is taken it is tried this far from there, but no nearer than `OFF_MARK_M` to a mark. */
const SHIFTS_M = [0, 150, -150, 350, -350];
const OFF_MARK_M = 40;

/** One that joins or divides needs its other portions, and is left to be simulated. */
export function canEnterUnderWay({ service, joins, joinedBy, detaches }: Plan): boolean {
  return joins < 0 && joinedBy.length + detaches.length === 0 && !isFreeDrive(service);
}

/** The places that would do for a plan's train at a time, the best first. None once it has come to its end. */
export function placesAt(railway: OperatedRailway, plan: Plan, nowS: number): EntryPlace[] {
  const { course: { calls, stages }, service } = plan;
  const booked = bookedCallsOf(railway, plan);
  const call = booked.findIndex(({ departS }) => departS > nowS);
  if (call < 0 || booked.at(-1)!.arriveS <= nowS) return [];
  const marks = [call, call - 1].filter((each) => service.calls[each]?.pass === false)
    .map((call) => ({ call }));
  if (call === 0 || (booked[call]!.arriveS <= nowS && !service.calls[call]!.pass)) {
    return marks.slice(0, 1);
  }
  const { stage, atM: toM } = calls[call]!;
  const fromM = calls[call - 1]!.stage === stage ? calls[call - 1]!.atM : stages[stage]!.startM;
  const leftS = booked[call - 1]!.departS;
  const share = Math.min(
    1,
    (nowS + STARTING_S - leftS) / Math.max(1, booked[call]!.arriveS - leftS),
  );
  const between = SHIFTS_M.map((shiftM) => ({
    call,
    frontM: fromM + (toM - fromM) * share + shiftM,
  }))
    .filter(({ frontM }) => frontM > fromM + OFF_MARK_M && frontM < toM - OFF_MARK_M);
  return share < 1 ? [...between, ...marks] : [...marks.slice(0, 1), ...between, ...marks.slice(1)];
}

/** Of the call that it is at or has last left, as if it had kept time. */
function lastStop(scene: Operation, plan: Plan, { call: next, frontM }: EntryPlace): StopRecord {
  const call = frontM === undefined ? next : next - 1;
  const { arriveS, departS } = bookedCallsOf(scene.railway, plan)[call]!;
  return {
    call,
    station: plan.service.calls[call]!.station,
    arrivalS: Math.min(arriveS, timeS(scene)),
    departureS: frontM === undefined ? null : departS,
    errorM: 0,
    isServed: frontM !== undefined,
    distanceM: 0,
    drawnJ: 0,
    regeneratedJ: 0,
    topSpeedMps: 0,
  };
}

/** The train, at rest, unless it would be in another's way there or could not start. */
export function enterUnderWay(
  scene: Operation,
  planIndex: number,
  place: EntryPlace,
  passengers: number,
): ServiceTrain | undefined {
  const { railway, state } = scene;
  const plan = railway.plans[planIndex]!;
  const { course, service: { name: headcode } } = plan;
  const { call } = place;
  const { stage, atM } = course.calls[call]!;
  const working: Working = {
    plan: planIndex,
    course,
    stage,
    call,
    progress: place.frontM === undefined
      ? callingUntil(Math.max(timeS(scene), bookedCallsOf(railway, plan)[call]!.departS))
      : { kind: "approaching" },
    stops: [lastStop(scene, plan, place)],
    topSpeedMps: 0,
    stoodTick: state.tick,
  };
  const train = newTrain(scene, { id: state.trainCount as TrainId, headcode, working }, {
    stock: planIndex,
    turned: plan.isTurned !== (stage % 2 === 1),
    isRigid: !state.players.some(({ service }) => service === headcode),
    passengers,
  }, { route: course.stages[stage]!.route, frontM: place.frontM ?? atM });
  const { track, conductors } = railway;
  const { collectors } = formationOf(railway, train);
  const isDead = place.frontM !== undefined && conductors && collectors &&
    isGapped(track, conductors, collectors, train.path, train.frontM);
  if (isDead) return undefined;
  if (!admitTrain(scene, train, itineraryFor(scene, working), [], false)) return undefined;
  if (!mayAppear(scene, train)) return void giveUpAuthority(scene, train);
  enterWorld(scene, train);
  emit(scene, train, { kind: "began-service" });
  return train;
}
