import type { CompiledPack } from "../compile/compiled_pack.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { signalVariableNames } from "../world/signal_variable.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import {
  isStopSignal,
  type Signal,
  type SignalRoute,
  type SignalTimer,
  type SignalType,
} from "../world/signal.ts";
import type { Model } from "../world/model.ts";
import { PLAIN_SIGNAL } from "../world/plain_signal.ts";
import type { Track } from "../world/track.ts";
import type { Station, World } from "../world/world.ts";
import { type Definitions, overlay, Resolver } from "./definitions.ts";
import { linkCodedStretch, linkMovingBlock } from "./link_cab_stretches.ts";
import { linkSignalType } from "./link_signal_type.ts";
import type { ModelLinker } from "./model_linker.ts";
import { placeSignals } from "./place_signals.ts";
import { type RuleNames, ruleNamesOf } from "./signal_rules.ts";
import { checkReceivers, type TrainVariables } from "./systems/check_receivers.ts";
import { checkSystemExpression } from "./systems/check_system_expression.ts";
import { linkBeacons, type WrittenSignal } from "./systems/link_beacons.ts";
import type { RailPlaces } from "./track/rail_places.ts";

/** A timer runs for this share of the time that its section takes, so that the signal clears in front of the train. */
const TIMED_SHARE = 0.9;

function linkTimer(written: Element<"timer">, problems: Problems): SignalTimer {
  const { speed: speedMps, length, before } = written;
  const takenS = length / speedMps;
  const timeS = written.time ?? TIMED_SHARE * takenS;
  if (timeS > takenS && !written.broken) {
    const message = msg(
      "A train at this speed would be too soon: expected a time of at most {most} s, found {time} s",
      { most: Math.floor(takenS * 10) / 10, time: timeS },
    );
    problems.error(written, message, "time");
  }
  return { fromM: before + length, toM: before, speedMps, timeS };
}

function linkRoutes(
  written: readonly Element<"signalRoute">[],
  places: RailPlaces,
): SignalRoute[] | undefined {
  const routes = written.flatMap((route) => {
    const rail = places.rail(route, route.to, "to");
    return rail === undefined ? [] : { rail, look: { label: route.label } };
  });
  return routes.length > 0 ? routes : undefined;
}

type Signalling = Pick<World, "signals" | "codedStretches" | "movingBlocks" | "beacons">;

interface Context {
  readonly places: RailPlaces;
  readonly unread: ReadonlySet<string>;
  readonly problems: Problems;
}

/** Turns written signals, their types, beacons and the stretches of cab signalling into a world's. */
export class SignalLinker {
  readonly signalType: Resolver<
    "signalType",
    { readonly written: Element<"signalType">; readonly type: SignalType }
  >;
  /** Those that the models of the types so far linked may read. */
  readonly variables = new Set(signalVariableNames(PLAIN_SIGNAL));
  readonly #models: ModelLinker;
  /** Each is linked once, however many signals bring its beacon. */
  readonly #beaconModels = new Map<Element<"beacon" | "signalBeacon">, Model | undefined>();
  readonly #ruleNames: RuleNames;
  readonly #problems: Problems;

  constructor(packs: readonly CompiledPack[], definitions: Definitions, models: ModelLinker) {
    this.#models = models;
    this.#ruleNames = ruleNamesOf(packs);
    this.#problems = definitions.problems;
    this.signalType = new Resolver(definitions, "signalType", (given, base) => {
      const written = overlay<"signalType">(given, base?.written);
      if (!written) return undefined;
      this.#checkBeacons(written.beacons);
      const model = written.model && models.model.build(written.model);
      const type = linkSignalType(written, model, this.#ruleNames.ofAspects, this.#problems);
      for (const name of signalVariableNames(type)) this.variables.add(name);
      return written.broken ? undefined : { written, type };
    });
  }

  /** There is no `track` if a rail could not be laid. */
  link(
    maps: readonly Element<"map">[],
    track: Track | undefined,
    stations: readonly Station[],
    variables: TrainVariables,
    context: Context,
  ): Signalling {
    const { places, problems } = context;
    const { ofReaders } = this.#ruleNames;
    const signals = this.#signals(maps.flatMap((map) => map.signals), track, stations, places);
    const beacons = maps.flatMap((map) => map.beacons);
    const coded = maps.flatMap((map) => map.trackCodes);
    const moving = maps.flatMap((map) => map.movingBlocks);
    const brought = new Set(signals.flatMap((signal) => signal.beacons));
    checkReceivers([...beacons, ...brought, ...coded, ...moving], variables, problems);
    return {
      signals: signals.map(({ signal }) => signal),
      beacons: linkBeacons(beacons, signals, ofReaders, track, {
        ...context,
        modelOf: (beacon) => this.#modelOf(beacon),
      }),
      codedStretches: coded.flatMap((each) => linkCodedStretch(each, places, ofReaders, problems)),
      movingBlocks: moving.flatMap((each) => linkMovingBlock(each, places)),
    };
  }

  #modelOf(beacon: Element<"beacon" | "signalBeacon">): Model | undefined {
    if (beacon.model && !this.#beaconModels.has(beacon)) {
      this.#beaconModels.set(beacon, this.#models.model.build(beacon.model));
    }
    return this.#beaconModels.get(beacon);
  }

  #checkBeacons(beacons: readonly Element<"signalBeacon">[]): void {
    const { ofReaders } = this.#ruleNames;
    for (const beacon of beacons) {
      checkSystemExpression(beacon.value, beacon, "value", this.#problems, ofReaders);
      this.#modelOf(beacon);
    }
  }

  /** Those written one by one, and those that `<signals>` places. */
  #signals(
    elements: readonly Element<"signal" | "signals">[],
    track: Track | undefined,
    stations: readonly Station[],
    places: RailPlaces,
  ): WrittenSignal[] {
    let room: number = LIMITS.signals;
    return elements.flatMap((written): WrittenSignal[] => {
      const linked = this.signalType.follow(written.type ?? "", written, "type");
      const common = this.#common(written, linked?.type);
      const beacons = [...linked?.written.beacons ?? [], ...written.beacons];
      this.#checkBeacons(written.beacons);
      if (written.element === "signal") {
        const place = places.place(written);
        const routes = linkRoutes(written.routes, places);
        const { name, starter: isStarter, heldUntil: heldUntilS } = written;
        if ((isStarter || heldUntilS !== undefined) && !isStopSignal(common)) {
          const message = msg("Only a main or a shunting signal can be held at danger");
          this.#problems.error(written, message, isStarter ? "starter" : "heldUntil");
        }
        const held = {
          ...isStarter && { isStarter },
          ...heldUntilS !== undefined && { heldUntilS },
        };
        const signal = place && { ...place, name, ...common, ...held, ...routes && { routes } };
        return signal ? [{ signal, written, beacons }] : [];
      }
      const stretch = places.stretch(written);
      if (!stretch || !track) return [];
      if ((room -= (stretch.toM - stretch.fromM) / written.every) < 0) {
        const message = msg("With these the world passes the limit of {limit:,} signals", {
          limit: LIMITS.signals,
        });
        return this.#problems.error(written, message, "every") ?? [];
      }
      return placeSignals(written, stretch, track, stations)
        .map((atM) => ({ signal: { rail: stretch.rail, atM, ...common }, written, beacons }));
    });
  }

  #common(written: Element<"signal" | "signals">, type?: SignalType): Omit<Signal, "rail" | "atM"> {
    const { direction, side, overlap: overlapM } = written;
    const timers = written.timers.map((timer) => linkTimer(timer, this.#problems))
      .sort((a, b) => b.fromM - a.fromM);
    if (written.timers[0] && !isStopSignal({ type })) {
      const message = msg("Only a main or a shunting signal can have a <timer>");
      this.#problems.error(written.timers[0], message);
    }
    return { direction, side, overlapM, ...type && { type }, ...timers.length > 0 && { timers } };
  }
}
