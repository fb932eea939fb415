import type { XmlNode } from "../../conversion/xml_node.ts";

/** sound.xml's names, where they are not sound.cfg's. */
const SECTIONS: ReadonlyMap<string, string> = new Map([
  ["doors", "door"],
  ["powerhandle", "mastercontroller"],
  ["switchfrontaxle", "switch"],
]);
const ROLES: ReadonlyMap<string, string> = new Map([
  ["brake.release", "brake.bcrelease"],
  ["brake.releasehigh", "brake.bcreleasehigh"],
  ["brake.releasefull", "brake.bcreleasefull"],
  ["brake.application", "brake.bpdecomp"],
  ["brakehandle.minimum", "brakehandle.min"],
  ["brakehandle.maximum", "brakehandle.max"],
  ["buzzer.", "buzzer.correct"],
  ["compressor.start", "compressor.attack"],
  ["compressor.end", "compressor.release"],
  ["compressor.stop", "compressor.release"],
  ["loop.", "others.noise"],
  ["mastercontroller.apply", "mastercontroller.up"],
  ["mastercontroller.minimum", "mastercontroller.min"],
  ["mastercontroller.maximum", "mastercontroller.max"],
  ["rub.", "others.shoe"],
  ["shoe.", "others.shoe"],
]);

/** Each `<FileName>` below a node, by the names that lead down to it or by its `<Index>`. */
function filesUnder(node: XmlNode, key: string): [key: string, written: string][] {
  const written = node.find("filename")?.text;
  if (written !== undefined) return [[node.find("index")?.text ?? key, written]];
  return node.children.flatMap((child) => filesUnder(child, key + child.name));
}

/** The files that the `<CarSounds>` of a sound.xml names, as written, by their roles in a sound.cfg. */
export function readSoundXml(sounds: XmlNode): [role: string, written: string][] {
  const files = sounds.children.flatMap((section) =>
    filesUnder(section, "").map(([key, written]): [string, string] => {
      const role = `${SECTIONS.get(section.name) ?? section.name}.${key}`;
      return [ROLES.get(role) ?? role, written];
    })
  );
  // A horn with no start and no end is played once, as in a sound.cfg.
  const roles = new Set(files.map(([role]) => role));
  return files.map(([role, written]) => {
    const horn = /^(horn\.\w+)loop$/.exec(role)?.[1];
    const isLone = horn && !roles.has(`${horn}start`) && !roles.has(`${horn}end`);
    return [isLone ? horn : role, written];
  });
}
