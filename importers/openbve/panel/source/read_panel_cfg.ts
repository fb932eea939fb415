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

function usualName(written: string): string {
  const name = written.replace(/\s/g, "").toLowerCase();
  return USUAL_NAMES.get(name) ?? name;
}

/** The sections of a `panel.cfg` or a `panel2.cfg`. Throws a `MessageError` if there are too many. */
export function readPanelCfg(lines: readonly string[], file: string): PanelSection[] {
  const sections: PanelSection[] = [];
  lines.forEach((written, index) => {
    const line = written.split(";", 1)[0]!.trim();
    const equals = line.indexOf("=");
    if (line.startsWith("[")) {
      const name = usualName(line.slice(1).split("]", 1)[0]!);
      requireRoom(sections.push(new PanelSection(name, { file, line: index + 1 })));
    } else if (equals > 0) {
      const key = usualName(line.slice(0, equals));
      const values = sections.at(-1)?.values;
      // Of a key that is given twice, OpenBVE keeps the first.
      if (values && !values.has(key)) values.set(key, line.slice(equals + 1).trim());
    }
  });
  return sections;
}
