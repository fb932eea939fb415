import { tag, textTag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { SAFETY_PACK, type SystemName } from "../safety/safety_systems.ts";

export interface OwnFittings {
  readonly horns: { readonly second: boolean; readonly music: boolean };
  readonly missingPlugin: string | undefined;
}

const NOTICE_FILE = "train/plug-in.html";
/** The notice stays until the train has run this far. */
const NOTICE_M = 30;

function noticeOf(plugin: string): string {
  const words = `The plug-in ${plugin.replace(/[{}]/g, "")} is not run, so its safety systems, ` +
    "displays and sounds are missing.";
  return textTag("div", words, {
    "class": "caption",
    "data-show": `abs(DISTANCE) < ${NOTICE_M}`,
    "style": "padding: 0.4em 0.6em; border-radius: 0.5em; background: #0d1117d9",
  });
}

/** The `<systems>` of the driver's car. */
export function writeSystems(
  { output }: Conversion,
  systems: readonly SystemName[],
  { horns, missingPlugin }: OwnFittings,
): string[] {
  if (missingPlugin !== undefined) output.write(NOTICE_FILE, `${noticeOf(missingPlugin)}\n`);
  const own = [
    ...horns.second
      ? [
        tag("control", {
          name: "second-horn",
          kind: "button",
          key: "J",
          label: "Second horn",
          auto: 0,
        }),
      ]
      : [],
    ...horns.music
      ? [tag("control", { name: "music-horn", key: "N", label: "Music horn", auto: 0 })]
      : [],
    ...missingPlugin === undefined ? [] : [tag("hud", { src: `/${NOTICE_FILE}` })],
  ];
  return [
    ...systems.map((name) => tag("systems", { use: `${SAFETY_PACK}:${name}` })),
    ...own.length > 0 ? [tag("systems", {}, own)] : [],
  ];
}
