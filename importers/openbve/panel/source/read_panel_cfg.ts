import type { Download } from "../../conversion/download.ts";
import { readCfg } from "../../conversion/read_cfg.ts";
import { PanelSection } from "./panel_section.ts";
import { requireRoom } from "./require_room.ts";

/** The other spellings of `panel.cfg`'s sections and keys. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  pressuregauge: ["pressuremeter", "pressureindicator", "圧力計"],
  speedometer: ["speedindicator", "速度計"],
  digitalindicator: ["デジタル速度計"],
  pilotlamp: ["知らせ灯"],
  watch: ["時計"],
  brakeindicator: ["ハンドルの段表示"],
  background: ["背景"],
  type: ["形態"],
  needle: ["hand", "針"],
  lowerneedle: ["lowerhand", "下針"],
  upperneedle: ["upperhand", "上針"],
  center: ["中心"],
  radius: ["半径"],
  cover: ["ふた"],
  unit: ["単位"],
  maximum: ["最大"],
  minimum: ["最小"],
  angle: ["角度"],
  atcradius: ["atc半径"],
  number: ["数字"],
  corner: ["左上"],
  size: ["サイズ"],
  turnon: ["点灯"],
  turnoff: ["消灯"],
  image: ["画像"],
  width: ["幅"],
};

const USUAL_NAMES = new Map(
  Object.entries(SPELLINGS).flatMap(([name, others]) => others.map((other) => [other, name])),
);

/** The sections of a `panel.cfg` or a `panel2.cfg`. Throws a `MessageError` if there are too many. */
export function readPanelCfg(download: Download, file: string): PanelSection[] {
  const sections = readCfg(download, file);
  requireRoom(sections.length);
  return sections.map(({ name, entries, place }) => {
    const section = new PanelSection(USUAL_NAMES.get(name) ?? name, place);
    // Of a key that is given twice, OpenBVE keeps the first.
    for (const { key, value } of entries.toReversed()) {
      section.values.set(USUAL_NAMES.get(key) ?? key, value);
    }
    return section;
  });
}
