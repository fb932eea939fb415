import { type Drive, WEATHERS, type World } from "../packs/mod.ts";
import type { Replay, Save } from "../sim/mod.ts";
import { usualService } from "./drive.ts";
import type { FootStart } from "./worker/close_up.ts";

/** How a drive begins. */
export interface Start extends Drive {
  readonly driver?: "auto" | "manual";
  readonly camera?: "cab" | "chase" | "free";
  /** The index of the call to start at, and how long before the train is due to leave it. */
  readonly fromCall?: number;
  readonly leadS?: number;
  readonly isCold?: boolean;
  /** If the pack has a `<player>`. */
  readonly isOnFoot?: boolean;
  /** Go on from this save, or watch this replay. */
  readonly record?: Save | Replay;
}

/** The pack's `<player>` serves for the station that its usual service starts from. */
export function footStartOf(
  { isOnFoot, service, fromCall = 0, driver }: Start,
  { player, services }: World,
): FootStart | undefined {
  const station = services.find(({ name }) => name === service)?.calls[fromCall]?.station;
  const at = station === usualService(services)?.calls[0]?.station ? "player" : "platform";
  return isOnFoot && player ? { at, mayWait: driver !== "auto" } : undefined;
}

/** What the address asks to be started without the menu, if anything. */
export function startFromQuery(pack: string, query: URLSearchParams): Start | undefined {
  const [service, view] = [query.get("service") ?? undefined, query.get("view")];
  if (service === undefined && view === null) return undefined;
  const camera = view === "free" || view === "chase" ? view : "cab";
  const driver = query.get("driver") === "auto" ? "auto" : "manual";
  const weather = WEATHERS.find((name) => name === query.get("weather"));
  return {
    pack,
    service,
    weather,
    consist: query.get("consist") ?? undefined,
    camera,
    driver,
    isCold: query.has("cold"),
    isOnFoot: view === "platform",
  };
}
