import { msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { AmbienceSource } from "./ambience_source.ts";

const IS_LIGHT = "DAYLIGHT * BRIGHTNESS >= 0.5";

/** Each picture of the timetable serves from the station that names it to the next that names one. */
export function timetablesXml(source: AmbienceSource): string[] {
  const { script, media, line: { stations, grid }, conversion: { report } } = source;
  const days = script.byIndex("train.timetable.day");
  const nights = script.byIndex("train.timetable.night");
  const train = `Train/${script.last("train.folder")?.text(0) ?? "train"}`;
  const srcOf = (command: RouteCommand | undefined): string | undefined => {
    const path = command &&
      source.find(command.text(0), command.place, train, script.folders.objects);
    return path && media.picture(path)?.src;
  };
  const pages = new Map([[0, 0]]);
  for (const { command, timetableIndex } of stations) {
    if (timetableIndex !== undefined) pages.set(source.atM(command), timetableIndex);
  }
  const notices = [...pages].flatMap(([from, index], order, all) => {
    const to = all[order + 1]?.[0] ?? grid.lengthM;
    const sources = [srcOf(days.get(index)), srcOf(nights.get(index))].filter(Boolean);
    const whens = sources.length > 1 ? [IS_LIGHT, `!(${IS_LIGHT})`] : [];
    return sources.map((src, order) =>
      tag("notice", { from, to, when: whens[order], src, document: true })
    );
  });
  report.converted(msg("Timetable pictures"), notices.length);
  return notices;
}
