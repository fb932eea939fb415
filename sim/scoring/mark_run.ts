import { clamp } from "../../geometry/mod.ts";
import { joined, type MarkRules, type Message, type ScoreRule } from "../../packs/mod.ts";
import { hasFinished, OVERRUN_M } from "../operation/follow_calls.ts";
import type { ServiceTrain } from "../operation/operated_train.ts";
import type { Plan } from "../operation/planning/plan.ts";
import type { Working } from "../operation/working.ts";
import { type PastCall, viewCalls } from "../views/view_calls.ts";
import type { Conduct, MarkedRun } from "./conduct.ts";
import { judgeEnergy } from "./judge_energy.ts";
import {
  judgeCondition,
  judgeFault,
  judgeRoughness,
  judgeSpeeding,
  judgeStops,
} from "./judge_handling.ts";
import { judgeLateness } from "./judge_lateness.ts";
import type { Evidence, RuleCount, Verdict } from "./verdict.ts";

export interface Mark extends Pick<MarkRules, "name" | "weight" | "capPoints"> {
  /** Out of 100. */
  readonly points: number;
  /** What the engine has to say, or else the pack's own praise. */
  readonly note?: Message | string;
  readonly findings: readonly RuleCount[];
}

/** How a run went, so far or in the end. */
export interface ScoreReport {
  readonly service: string;
  /** Out of 100; 0 until the train has made a call. */
  readonly total: number;
  readonly marks: readonly Mark[];
  /** The service was driven to its end. */
  readonly isFinished: boolean;
  /** It was driven to its end, nearly all by hand, so it may be a personal best. */
  readonly counts: boolean;
  readonly fromStation: string;
  readonly calls: readonly PastCall[];
  readonly traceStepM: number;
  /** At each step, or −1. */
  readonly speedsMps: readonly number[];
  readonly automaticMps: readonly number[];
  readonly limitsMps: readonly number[];
}

type MarkedTrain = Pick<ServiceTrain, "working" | "frontM" | "failure">;

/** A run with more than this under the automatic driver is no personal best. */
const MOST_AUTOMATIC_SHARE = 0.05;

/** A train cannot go on from its last call, or from a reversal, so one that is run past is still ahead of it. */
function callsSince(plan: Plan, train: MarkedTrain, fromCall: number): PastCall[] {
  const { working } = train;
  const { call, progress, course } = working;
  const hasRunPast = progress.kind !== "calling" &&
    train.frontM > course.calls[call]!.atM + OVERRUN_M;
  return viewCalls(plan, working).filter(({ isPast, index }) =>
    index > fromCall && (isPast || (index === call && hasRunPast))
  );
}

/** How late the train came to the call where the player got it. */
function inheritedDelayS(plan: Plan, working: Working, fromCall: number): number {
  const { made, dueS } = viewCalls(plan, working).find(({ index }) => index === fromCall) ?? {};
  return made && dueS !== undefined ? Math.max(0, made.arrivalS - dueS) : 0;
}

/** Nothing, if the rule has nothing to go by. */
function judge(rule: ScoreRule, evidence: Evidence): Verdict | undefined {
  switch (rule.kind) {
    case "stopError":
      return judgeStops(rule, evidence);
    case "lateness":
      return judgeLateness(rule, evidence);
    case "energy":
      return judgeEnergy(rule, evidence);
    case "roughness":
      return judgeRoughness(rule, evidence);
    case "speeding":
      return judgeSpeeding(rule, evidence);
    case "penalty":
    case "bonus":
      return judgeCondition(rule, evidence);
    default:
      return judgeFault(rule, evidence);
  }
}

/** Nothing, if it has been dropped, or none of its rules has anything to go by. */
function markOf(written: MarkRules, evidence: Evidence): Mark | undefined {
  const { name, weight, startPoints, capPoints } = written;
  const verdicts = written.rules.flatMap((rule) => judge(rule, evidence) ?? []);
  if (weight === 0 || verdicts.length === 0) return undefined;
  const points = verdicts.reduce((left, { lostPoints }) => left - lostPoints, startPoints);
  const remarks = verdicts.flatMap(({ remarks }) => remarks).filter((remark) => remark !== false);
  const findings = verdicts.flatMap(({ finding }) => finding ?? []);
  const praise = findings.length > 0
    ? undefined
    : written.praise ?? verdicts.find(({ praise }) => praise)?.praise;
  return {
    name,
    weight,
    capPoints,
    points: Math.round(clamp(points, 0, 100)),
    note: remarks.length > 0 ? joined(remarks, "; ") : praise,
    findings,
  };
}

/** The weighted mean, scaled by the share of its calls that the train made. */
function totalOf(marks: readonly Mark[], calls: readonly PastCall[]): number {
  const weights = marks.reduce((sum, { weight }) => sum + weight, 0);
  const weighted = marks.reduce((sum, { weight, points }) => sum + weight * points, 0);
  const madeShare = calls.filter(({ made }) => made).length / Math.max(1, calls.length);
  const ceilings = marks.map(({ points, capPoints }) => points + capPoints);
  return Math.round(Math.min(weights > 0 ? weighted / weights : 100, ...ceilings) * madeShare);
}

/** `automatic` is the same service, driven automatically from the same call. */
export function markRun(
  rules: readonly MarkRules[],
  plan: Plan,
  train: MarkedTrain,
  conduct: Conduct,
  automatic: MarkedRun | undefined,
): ScoreReport {
  const { working } = train;
  const calls = callsSince(plan, train, conduct.fromCall);
  const isFinished = hasFinished(plan, working);
  const evidence: Evidence = {
    working,
    conduct,
    calls,
    automatic,
    inheritedS: inheritedDelayS(plan, working, conduct.fromCall),
    hasDoors: Boolean(plan.stock.formation.doors),
  };
  const marks = rules.flatMap((mark) => markOf(mark, evidence) ?? []);
  return {
    service: plan.service.name,
    total: train.failure?.kind === "wrecked" ? 0 : totalOf(marks, calls),
    marks,
    isFinished,
    counts: isFinished && conduct.movingS > 0 &&
      conduct.automaticS <= MOST_AUTOMATIC_SHARE * conduct.movingS,
    fromStation: plan.service.calls[conduct.fromCall]!.station,
    calls,
    traceStepM: conduct.traceStepM,
    speedsMps: [...conduct.speedsMps],
    automaticMps: automatic?.conduct.speedsMps ?? [],
    limitsMps: conduct.limitsMps.map((limitMps, point) =>
      limitMps >= 0 ? limitMps : automatic?.conduct.limitsMps[point] ?? -1
    ),
  };
}
