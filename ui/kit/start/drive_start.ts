import { type DriveSetup, WEATHERS, type World } from "../../../packs/mod.ts";
import type { FootStart } from "../../../runtime/mod.ts";
import type { Replay, Save } from "../../../runtime/records/mod.ts";
import type { PlaySetup } from "../../../sim/mod.ts";
import { usualService } from "./usual_service.ts";

/** How a drive begins. */
export interface DriveStart extends DriveSetup {
  readonly driver?: "auto" | "manual";
  readonly camera?: "cab" | "chase" | "free";
  /** The index of the call to start at, and how long before the train is due to leave it. */
  readonly fromCall?: number;
  readonly leadS?: number;
  readonly isCold?: boolean;
  /** If the pack has a `<player>`. */
  readonly isOnFoot?: boolean;
  /** Start on foot at the marker of this name. */
  readonly marker?: string;
  readonly variables?: PlaySetup["variables"];
  /** Go on from this save, or watch this replay. */
  readonly record?: Save | Replay;
}

/** The pack's `<player>` serves for the station that its usual service starts from. */
export function footStartOf(
  { isOnFoot, service, fromCall = 0, driver, marker }: DriveStart,
  { player, services }: World,
): FootStart | undefined {
  const station = services.find(({ name }) => name === service)?.calls[fromCall]?.station;
  const at = station === usualService(services)?.calls[0]?.station ? "player" : "platform";
  return (isOnFoot && player) || marker !== undefined
    ? { at, marker, mayWait: driver !== "auto" }
    : undefined;
}

/** On foot, the game starts this long before the train is due to leave, if it has come by then. */
const FOOT_LEAD_S = 60;
const SCENARIO_LEAD_S = 10;
/** Time enough to start a train up. */
const COLD_LEAD_S = 120;

/** A start with its scenario's service and station filled in. */
export function withScenarioDefaults(start: DriveStart, { scenarios }: World): DriveStart {
  const scenario = scenarios.find(({ name }) => name === start.scenario?.normalize("NFC"));
  if (!scenario) return start;
  const { service = scenario.service } = start;
  const { fromCall, isCold } = scenario;
  return isCold
    ? { ...start, service, fromCall, leadS: COLD_LEAD_S, isCold }
    : { ...start, service, fromCall, leadS: SCENARIO_LEAD_S };
}

export function setupOf(start: DriveStart, isOnFoot: boolean): PlaySetup {
  const { service, fromCall, leadS, isCold, variables, driver = "manual" } = start;
  return isOnFoot
    ? { service, driver: "auto", fromCall, leadS: FOOT_LEAD_S, variables }
    : { service, driver, fromCall, leadS, variables, ...isCold && { isCold } };
}

/** What the address asks to be started without the menu, if anything. */
export function startFromQuery(pack: string, query: URLSearchParams): DriveStart | undefined {
  const service = query.get("service") ?? undefined;
  const view = query.get("view");
  const scenario = query.get("scenario") ?? undefined;
  if (service === undefined && view === null && scenario === undefined) return undefined;
  const camera = view === "free" || view === "chase" ? view : "cab";
  const driver = query.get("driver") === "auto" ? "auto" : "manual";
  const weather = WEATHERS.find((name) => name === query.get("weather"));
  return {
    pack,
    service,
    scenario,
    weather,
    consist: query.get("consist") ?? undefined,
    camera,
    driver,
    isCold: query.has("cold"),
    isOnFoot: view === "platform",
  };
}
