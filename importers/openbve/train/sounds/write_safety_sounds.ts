import { tag } from "../../../writing/xml.ts";
import { SAFETY_PACK, type SystemName } from "../../safety/safety_systems.ts";
import type { Devices } from "../dat/train_dat.ts";
import type { TrainRecordings } from "./train_recordings.ts";

/** The alarms of a train's systems: its own recordings, or else the shipped pack's tones. */
export function writeSafetySounds(
  systems: readonly SystemName[],
  { passAlarm }: Devices,
  recordings: TrainRecordings,
): string[] {
  const alarm = (role: string, plain: string, when: Record<string, string>): string[] =>
    recordings.has(role)
      ? recordings.sound(role, when)
      : [tag("sound", { use: `${SAFETY_PACK}:${plain}` })];
  const has = (name: SystemName): boolean => systems.includes(name);
  const dings = [...has("ats-p") ? ["ATS_P_DING"] : [], ...has("atc") ? ["ATC_DING"] : []];
  return [
    ...has("ats-sn") ? alarm("ats.0", "bell", { volume: "ATS_BELL" }) : [],
    ...has("ats-sn") ? alarm("ats.1", "chime", { volume: "ATS_CHIME" }) : [],
    ...dings.length > 0 ? alarm("ats.2", "ding", { fire: dings.join(" | ") }) : [],
    ...has("atc") ? recordings.sound("ats.3", { fire: "!ATC_ON" }) : [],
    ...has("atc") ? recordings.sound("ats.4", { fire: "ATC_ON" }) : [],
    ...has("vigilance") ? alarm("ats.5", "buzzer", { volume: "EB_ALARM" }) : [],
    ...has("pass-alarm")
      ? recordings.sound("others.halt", {
        [passAlarm === "loop" ? "volume" : "fire"]: "STOP_REMINDER",
      })
      : [],
  ];
}
