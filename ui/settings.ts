import type { Quality } from "../render/mod.ts";

/** Raised only for a change that an older Thirdrail would misread. */
export const SETTINGS_VERSION = 1;

export const RESOLUTIONS = [1, 0.75, 0.5] as const;

export function asResolution(value: unknown): Settings["resolution"] {
  return RESOLUTIONS.find((share) => share === value) ?? "auto";
}

export interface Settings {
  readonly quality: Quality | "auto";
  /** The share of the screen's pixels, each way, that is drawn. */
  readonly resolution: (typeof RESOLUTIONS)[number] | "auto";
  /** From the top of the picture to the bottom. */
  readonly fieldOfViewDeg: number;
  readonly units: "km/h" | "mph";
  /** The HUD says what to do next. */
  readonly hints: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  quality: "auto",
  resolution: "auto",
  fieldOfViewDeg: 58,
  units: "km/h",
  hints: true,
};
export const FIELD_OF_VIEW_RANGE_DEG = [40, 90] as const;

export function asQuality(value: unknown): Quality | undefined {
  return value === "low" || value === "medium" || value === "high" ? value : undefined;
}

export interface StoredSettings {
  readonly settings: Settings;
  /** All that was stored, so that writing keeps what this version does not know. */
  readonly record: Readonly<Record<string, unknown>>;
  readonly state: "sound" | "damaged" | "later";
}

/** Never fails: a value that is missing or makes no sense gives way to the default. */
export function parseSettings(text: string): StoredSettings {
  let record: Record<string, unknown>;
  try {
    record = { ...JSON.parse(text) };
  } catch {
    return { settings: DEFAULT_SETTINGS, record: {}, state: "damaged" };
  }
  const { version, quality, fieldOfViewDeg, units, hints } = record;
  const [narrowest, widest] = FIELD_OF_VIEW_RANGE_DEG;
  const isFieldOfView = typeof fieldOfViewDeg === "number" && fieldOfViewDeg >= narrowest &&
    fieldOfViewDeg <= widest;
  const settings: Settings = {
    quality: asQuality(quality) ?? DEFAULT_SETTINGS.quality,
    resolution: asResolution(record.resolution),
    fieldOfViewDeg: isFieldOfView ? fieldOfViewDeg : DEFAULT_SETTINGS.fieldOfViewDeg,
    units: units === "mph" ? units : DEFAULT_SETTINGS.units,
    hints: typeof hints === "boolean" ? hints : DEFAULT_SETTINGS.hints,
  };
  return {
    settings,
    record,
    state: typeof version === "number" && version > SETTINGS_VERSION ? "later" : "sound",
  };
}
