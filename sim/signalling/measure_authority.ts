import type { MovingBlock } from "../../packs/mod.ts";
import { stopAtBuffer } from "../track/buffer_stops.ts";
import { legIndexAt } from "../track/path.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { LimitSurvey } from "../track/speed_limits.ts";
import { formationOf } from "../train/stock.ts";
import { isOnSight } from "./called_on.ts";
import type { Guidance } from "./guidance.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { dangerSignalIndex } from "./look_for_signal.ts";
import { movingBlockOn } from "./moving_block.ts";

const sweep = new PathSweep();
const survey = new LimitSurvey();

/** How far the track is the train's own, as far as its path reaches. */
function clearAheadM(scene: Interlocking, train: SignalledTrain): number {
  const { authority, frontM, path } = train;
  const signal = authority.isLost ? dangerSignalIndex(scene, train) : -1;
  sweep.fromM = frontM;
  sweep.toM = Math.min(authority.endM, path.startsM[signal < 0 ? path.legs.length : signal + 1]!);
  stopAtBuffer(scene.railway.buffers, path, sweep);
  return sweep.toM - frontM;
}

/** Works out the end of a train's authority under moving block, and the curve down to it. */
export function measureAuthority(
  scene: Interlocking,
  train: SignalledTrain,
  guidance: Guidance,
): void {
  const { railway, occupancy } = scene;
  const { frontM, path } = train;
  const own = legIndexAt(path, frontM);
  let index = own;
  let zone: MovingBlock | undefined;
  while (index < path.legs.length && !(zone = movingBlockOn(scene, path.legs[index]!, train))) {
    index++;
  }
  guidance.brakingMps2 = zone?.brakingMps2 ?? 0;
  guidance.authorityM = -1;
  guidance.permittedMps = guidance.targetMps = guidance.targetM = 0;
  if (!zone || isOnSight(train)) return;

  sweep.fromM = frontM;
  sweep.toM = path.startsM[path.legs.length]!;
  const ahead = occupancy.firstTrain(train, sweep);
  if (ahead && ahead.id !== train.authority.callOn?.onto && sweep.toM >= path.startsM[index]!) {
    guidance.stopM = Math.min(guidance.stopM, sweep.toM - zone.marginM - frontM);
  }
  if (index > own) return;

  const authorityM = Math.max(0, Math.min(guidance.stopM, clearAheadM(scene, train)));
  const stoppingMps = Math.sqrt(2 * zone.brakingMps2 * authorityM);
  survey.topMps = formationOf(railway, train).maxSpeedMps;
  survey.reachM = authorityM;
  survey.brakingMps2 = zone.brakingMps2;
  survey.leewayMps = 0;
  survey.take(railway.limits, train);
  const isLimitFirst = survey.curveMps < stoppingMps;
  guidance.authorityM = authorityM;
  guidance.permittedMps = Math.min(survey.inForceMps, survey.curveMps, stoppingMps);
  guidance.targetMps = isLimitFirst ? survey.targetMps : 0;
  guidance.targetM = isLimitFirst ? survey.targetM : authorityM;
}
