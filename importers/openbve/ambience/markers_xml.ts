import { folderOf, msg } from "../../../packs/mod.ts";
import { type Attributes, tag } from "../../writing/xml.ts";
import { looseNumber } from "../conversion/loose_number.ts";
import { legacyTimeS } from "../script/legacy_time.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { AmbienceSource } from "./ambience_source.ts";
import type { XmlNode } from "../conversion/xml_node.ts";

const CLEAR = [64, 64, 64] as const;
/** In the order of their numbers, from 1. */
const COLOURS = Object.entries({
  black: "#000000",
  gray: "#808080",
  white: "#ffffff",
  red: "#e5484d",
  orange: "#f5a524",
  green: "#46a758",
  blue: "#3e7bfa",
  magenta: "#d6409f",
});
const USUAL_MPS = 15;

function colourOf(written = ""): string | undefined {
  const named = COLOURS.find(([name]) => name === written.toLowerCase());
  return (named ?? COLOURS[Number(written) - 1])?.[1];
}

function pictureOf({ media }: AmbienceSource, path: string | undefined): string | undefined {
  return path && media.picture(path, { colourKey: CLEAR })?.src;
}

/** It is shown for `onwardM` from its command, or if that is negative up to it. */
function noticeXml(
  source: AmbienceSource,
  { positionM }: RouteCommand,
  onwardM: number,
  shown: Attributes,
): string[] {
  const { grid } = source.line;
  const from = grid.atM(positionM + Math.min(0, onwardM));
  const to = grid.atM(positionM + Math.max(0, onwardM));
  return to > from && (shown.src || shown.text) ? [tag("notice", { from, to, ...shown })] : [];
}

/** It has one face for a train that is early, one for a train on time, and one for a late one. */
function scriptedMarkerXml(
  source: AmbienceSource,
  command: RouteCommand,
  file: string,
  marker: XmlNode,
): string[] {
  const { report } = source.conversion;
  const [earlyS, lateS] = ["early", "late"].map((name) =>
    legacyTimeS(marker.find(name)?.textOf("time") ?? "")
  );
  const isEarly = earlyS === undefined ? undefined : `TIME <= ${earlyS}`;
  const isLate = lateS === undefined ? undefined : `TIME >= ${lateS}`;
  const isOnTime = [isEarly, isLate].filter(Boolean).map((each) => `!(${each})`).join(" & ");
  const timeoutS = looseNumber(marker.textOf("timeout"));
  if (timeoutS !== undefined || marker.textOf("trains")) {
    report.approximated(msg("Markers are shown by distance alone, and on any train"), { file });
  }
  const onwardM = looseNumber(marker.textOf("distance")) ?? (timeoutS ?? 0) * USUAL_MPS;
  const faces = [
    { face: isEarly && marker.find("early"), when: isEarly },
    { face: marker.find("ontime"), when: isOnTime || undefined },
    { face: isLate && marker.find("late"), when: isLate },
  ];
  return faces.flatMap(({ face, when }) => {
    if (!face) return [];
    const image = source.find(
      face.textOf("image") ?? face.textOf("texture"),
      { file },
      folderOf(file),
    );
    const hex = colourOf(face.textOf("color") ?? marker.textOf("color"));
    return noticeXml(source, command, onwardM, {
      when,
      text: face.textOf("text"),
      hex,
      src: pictureOf(source, image),
    });
  });
}

function markerXml(source: AmbienceSource, command: RouteCommand): string[] {
  const onwardM = -(command.lengthM(1) ?? 0);
  if (command.name === "track.textmarker") {
    return noticeXml(source, command, onwardM, {
      text: command.text(0),
      hex: colourOf(command.text(2)),
    });
  }
  const path = source.find(command.text(0), command.place, source.script.folders.objects);
  if (!path || !/\.xml$/i.test(path)) {
    return noticeXml(source, command, onwardM, { src: pictureOf(source, path) });
  }
  const marker = source.sections(path).find(({ name }) => name.endsWith("marker"));
  return marker ? scriptedMarkerXml(source, command, path, marker) : [];
}

export function markersXml(source: AmbienceSource): string[] {
  const markers = source.script.named("track.marker", "track.textmarker")
    .map((command) => markerXml(source, command)).filter((notices) => notices.length > 0);
  source.conversion.report.converted(msg("Markers"), markers.length);
  return markers.flat();
}
