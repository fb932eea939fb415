import { MOST_BLOCKS_SEEN, msg, timeOfDay } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import type { RouteSection } from "../line/read_sections.ts";
import { MAIN_RAIL, type RouteLine } from "../line/route_line.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";
import { aspectRules, aspectSpeeds, type Onward, type SectionRules } from "./aspect_rules.ts";
import type { PlayerRun } from "./plan_runs.ts";
import { signalHolds } from "./signal_holds.ts";
import { type Head, signalTypeXml } from "./signal_type_xml.ts";

/** A negative height asks for a post, and this. */
export const USUAL_HEAD_M = 4.8;
/** Two signals cannot stand at one place. */
const LEAST_APART_M = 0.1;
const REPEATER: SectionRules = {
  kind: "repeater",
  ahead: 2,
  aspects: [
    { number: 0, means: "danger" },
    { number: 2, means: "caution" },
    { number: 4, means: "clear" },
  ],
};

/** What lies ahead of the section before one with these rules. */
function onwardFrom(own: SectionRules, neverClears: boolean, onward: Onward): Onward {
  if (neverClears) return { next: own, counts: [1], endsAtRed: true };
  const further = onward.counts.map((count) => count + 1);
  if (own.kind !== "main") return { ...onward, counts: further };
  const endsAtRed = onward.endsAtRed && further.length < MOST_BLOCKS_SEEN;
  return { next: own, counts: [1, ...further].slice(0, MOST_BLOCKS_SEEN), endsAtRed };
}

/** From the last section back, since each one's rules read the next's. */
function sectionRules(
  line: RouteLine,
  script: RouteScript,
  runs: readonly PlayerRun[],
  report: ImportReport,
): Map<RouteSection, SectionRules> {
  const speedOf = aspectSpeeds(script);
  const lastStopM = runs.at(-1)!.halts.at(-1)!.atM;
  const rules = new Map<RouteSection, SectionRules>();
  let onward: Onward = { counts: [], endsAtRed: false };
  for (const section of line.sections.all.toReversed()) {
    const own = aspectRules(section, onward, speedOf);
    const neverClears = own.aspects.every(({ means }) => means === "danger");
    if (neverClears && line.grid.atM(section.command.positionM) < lastStopM) {
      report.approximated(msg("Signals that never clear may be passed"), section.command.place);
      rules.set(section, { ...own, kind: "repeater" });
      continue;
    }
    rules.set(section, own);
    onward = onwardFrom(own, neverClears, onward);
  }
  return rules;
}

function headOf(command: RouteCommand, first: number): Head | undefined {
  const xM = command.lengthM(first) ?? 0;
  const yM = command.lengthM(first + 1) ?? 0;
  return xM === 0 ? undefined : { xM, yM: yM < 0 ? USUAL_HEAD_M : yM, hasPost: yM < 0 };
}

export interface Signalling {
  readonly rules: ReadonlyMap<RouteSection, SectionRules>;
  /** `standard` are the `Track.SigF` commands that have no object of their own to show. */
  xml(standard: readonly RouteCommand[]): string[];
}

export function signallingOf(
  line: RouteLine,
  script: RouteScript,
  runs: readonly PlayerRun[],
  report: ImportReport,
): Signalling {
  const { grid, sections, gaugeM } = line;
  const holds = signalHolds(line, script, report);
  const rules = sectionRules(line, script, runs, report);
  report.converted(msg("Signalling sections"), sections.all.length);

  function xml(standard: readonly RouteCommand[]): string[] {
    const types = new Map<string, string>();
    const definitions: string[] = [];
    const signalXml = (own: SectionRules, head: Head | undefined, given: Attributes): string => {
      const inside = signalTypeXml(own, head, gaugeM);
      const key = [own.kind, own.ahead, ...inside].join();
      if (!types.has(key)) {
        const name = types.set(key, `route-signal-${types.size + 1}`).get(key);
        definitions.push(tag("signal-type", { name, kind: own.kind, ahead: own.ahead }, inside));
      }
      const side = head && head.xM < 0 ? "left" : undefined;
      return tag("signal", { rail: MAIN_RAIL, ...given, type: types.get(key), side });
    };

    const heads = new Map(
      sections.all.filter(({ command }) => command.name === "track.signal")
        .map((section) => [section, headOf(section.command, 2)]),
    );
    const repeaters = script.named("track.relay").map((relay) =>
      [relay, headOf(relay, 0)] as const
    );
    for (const command of standard) {
      const section = sections.ahead(command, command.integer(1) ?? 0);
      const isAtIt = section &&
        Math.abs(section.command.positionM - command.positionM) < grid.blockM;
      if (isAtIt && !heads.get(section)) heads.set(section, headOf(command, 2));
      else repeaters.push([command, headOf(command, 2)]);
    }

    let lastM = 0;
    const signals = sections.all.map((section) => {
      const own = rules.get(section)!;
      const heldS = own.kind === "main" ? holds.untilS.get(section) ?? 0 : 0;
      const leastM = Math.max(lastM + LEAST_APART_M, holds.starters.get(section) ?? 0);
      lastM = Math.max(leastM, grid.atM(section.command.positionM));
      return signalXml(own, heads.get(section), {
        name: section.name,
        at: Math.min(lastM, grid.lengthM),
        starter: (own.kind === "main" && holds.starters.has(section)) || undefined,
        "held-until": heldS > 0 ? timeOfDay(heldS) : undefined,
      });
    });
    const repeated = repeaters.flatMap(([{ positionM }, head]) =>
      head ? signalXml(REPEATER, head, { at: grid.atM(positionM) }) : []
    );
    return [...definitions, "", ...signals, ...repeated];
  }
  return { rules, xml };
}
