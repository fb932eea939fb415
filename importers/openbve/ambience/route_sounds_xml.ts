import { clamp } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import type { RouteStation } from "../line/read_stations.ts";
import { MAIN_RAIL } from "../line/route_line.ts";
import type { AmbienceSource } from "./ambience_source.ts";

/** A fast train is on a stretch of this length for some updates of the sound. */
const TRIGGER_M = 40;
/** A train that calls at a station stands no further than this past its last mark. */
const OVERRUN_M = 20;
const HAS_ARRIVED = "DWELL_LEFT >= 0 | DOORS > 0";
/** A departure sound begins this long before the train may leave. */
const DEPARTURE_S = 10;
const LINESIDE_RANGE_M = 15;
const FURTHEST_M = 10_000;

function noticeXml(notice: Attributes, src: string, pitch?: string): string {
  const sound = tag("sound", { bus: pitch && "train" }, [tag("voice", { src, pitch })]);
  return tag("notice", notice, [sound]);
}

function stationSoundsXml(source: AmbienceSource, station: RouteStation): string[] {
  const { command, stops, arrivalSound, departureSound } = station;
  const from = source.atM(command);
  const to = source.line.grid.atM((stops.at(-1)?.command ?? command).positionM + OVERRUN_M);
  const arrival = source.sound(arrivalSound, command.place);
  const departure = source.sound(departureSound, command.place);
  const isLeaving = `DWELL_LEFT >= 0 & DWELL_LEFT < ${DEPARTURE_S}`;
  return [
    ...arrival ? [noticeXml({ from, to, when: HAS_ARRIVED }, arrival)] : [],
    ...departure ? [noticeXml({ from, to, when: isLeaving }, departure)] : [],
  ];
}

/** What is played aboard: at places on the line, and on arriving and leaving. */
export function aboardSoundsXml(source: AmbienceSource): string[] {
  const { script, line: { grid, stations }, conversion: { report } } = source;
  const passing = script.named("track.announce", "track.announceall").flatMap((command) => {
    const src = source.sound(command.text(0), command.place);
    const speedKmh = Math.round(command.speedKmh(1) ?? 0);
    const stretch = { from: source.atM(command), to: grid.atM(command.positionM + TRIGGER_M) };
    return src ? noticeXml(stretch, src, speedKmh > 0 ? `SPEED / ${speedKmh}` : undefined) : [];
  });
  const calling = stations.flatMap((station) => stationSoundsXml(source, station));
  report.converted(msg("Sounds played aboard"), passing.length + calling.length);
  return [...passing, ...calling];
}

/** Entities that sound all the time. */
export function linesideSoundsXml(source: AmbienceSource): string[] {
  const entities = source.script.named("track.doppler", "track.dopplerall").flatMap((command) => {
    const src = source.sound(command.text(0), command.place);
    if (!src) return [];
    const [x, y] = [1, 2].map((index) =>
      clamp(command.lengthM(index) ?? 0, -FURTHEST_M, FURTHEST_M)
    );
    return tag("entity", { rail: MAIN_RAIL, at: source.atM(command) }, [
      tag("position", { x, y }),
      tag("sound", { range: LINESIDE_RANGE_M }, [tag("voice", { src })]),
    ]);
  });
  source.conversion.report.converted(msg("Sounds by the line"), entities.length);
  return entities;
}
