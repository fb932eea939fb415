import type { Download } from "../../conversion/download.ts";
import type { SoundFiles } from "./sound_files.ts";

/** These serve any train. Its sound.cfg may replace them. */
const SAFETY_NAMES = {
  "ats.0": ["ats"],
  "ats.1": ["atscnt"],
  "ats.2": ["ding"],
  "ats.3": ["toats"],
  "ats.4": ["toatc"],
  "ats.5": ["eb"],
};

/** For a train with no sound.cfg. Of several names, the first that is there counts. */
const BVE2_NAMES = {
  "brake.bcrelease": ["air"],
  "brake.bcreleasehigh": ["airhigh"],
  "brake.bcreleasefull": ["airzero"],
  "brake.bpdecomp": ["brake"],
  "brake.emergency": ["emrbrake"],
  "buzzer.correct": ["adjust"],
  "compressor.attack": ["cpstart"],
  "compressor.loop": ["cploop"],
  "compressor.release": ["cpend"],
  "door.openleft": ["dooropnl", "dooropn"],
  "door.openright": ["dooropnr", "dooropn"],
  "door.closeleft": ["doorclsl", "doorcls"],
  "door.closeright": ["doorclsr", "doorcls"],
  "horn.primary": ["klaxon0", "klaxon"],
  "horn.secondary": ["klaxon1"],
  "horn.music": ["klaxon2"],
  "others.halt": ["halt"],
  "others.noise": ["loop"],
  "others.shoe": ["rub"],
  "pilotlamp.on": ["leave"],
  "suspension.left": ["springl"],
  "suspension.right": ["springr"],
  "switch.0": ["point"],
};

function named(
  download: Download,
  folder: string,
  names: Readonly<Record<string, readonly string[]>>,
): [string, string][] {
  return Object.entries(names).flatMap(([role, stems]): [string, string][] => {
    const path = stems.map((stem) => download.find(`${stem}.wav`, folder)).find(Boolean);
    return path === undefined ? [] : [[role, path]];
  });
}

export function safetySoundFiles(download: Download, folder: string): SoundFiles {
  return new Map(named(download, folder, SAFETY_NAMES));
}

/** The recordings that are known by their names alone. */
export function defaultSoundFiles(download: Download, folder: string): SoundFiles {
  const numbered = download.files.list(folder).flatMap(({ name }) => {
    const [, kind, index] = /^(run|flange|motor)(\d+)\.wav$/i.exec(name) ?? [];
    return kind ? [[`${kind.toLowerCase()}.${Number(index)}`, [kind + index]] as const] : [];
  });
  return new Map(named(download, folder, { ...BVE2_NAMES, ...Object.fromEntries(numbered) }));
}
