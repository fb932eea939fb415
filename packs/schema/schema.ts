/** Every element of the pack format, and the types of what the reader makes of them. */
import type { SourceLocation } from "../diagnostics/problems.ts";
import type { Attribute, Children, Declaration } from "./declare.ts";
import { AMBIENCE_ELEMENTS } from "./ambience_elements.ts";
import { CAB_ELEMENTS } from "./cab_elements.ts";
import { DEPOT_ELEMENTS } from "./depot_elements.ts";
import { EFFECT_ELEMENTS } from "./effect_elements.ts";
import { GLASS_ELEMENTS } from "./glass_elements.ts";
import { KIT_ELEMENTS } from "./kit_elements.ts";
import { LANDSCAPE_ELEMENTS } from "./landscape_elements.ts";
import { STREET_ELEMENTS } from "./street_elements.ts";
import { TOWN_ELEMENTS } from "./town_elements.ts";
import { REGULATION_ELEMENTS } from "./regulation_elements.ts";
import { SCENERY_ELEMENTS } from "./scenery_elements.ts";
import { EQUIPMENT_ELEMENTS } from "./equipment_elements.ts";
import { type DEFINITION_KEYS, FILE_ELEMENTS } from "./file_elements.ts";
import { LAYOUT_ELEMENTS } from "./layout_elements.ts";
import { MATERIAL_ELEMENTS } from "./material_elements.ts";
import { MODEL_ELEMENTS } from "./model_elements.ts";
import { MUSIC_ELEMENTS } from "./music_elements.ts";
import { OPERATION_ELEMENTS } from "./operation_elements.ts";
import { PANEL_ELEMENTS } from "./panel_elements.ts";
import { PLACE_ELEMENTS } from "./place_elements.ts";
import { SAFETY_ELEMENTS } from "./safety_elements.ts";
import { SCREEN_ELEMENTS } from "./screen_elements.ts";
import { SIGNAL_ELEMENTS } from "./signal_elements.ts";
import { SYSTEM_ELEMENTS } from "./system_elements.ts";
import { SCORE_ELEMENTS } from "./score_elements.ts";
import { SUPPLY_ELEMENTS } from "./supply_elements.ts";
import { TIMETABLE_ELEMENTS } from "./timetable_elements.ts";
import { TRACK_ELEMENTS } from "./track_elements.ts";
import { TRAIN_ELEMENTS } from "./train_elements.ts";
import { SOUND_ELEMENTS } from "./sound_elements.ts";
import { PEOPLE_ELEMENTS } from "./people_elements.ts";
import { SCRIPT_ELEMENTS } from "./script_elements.ts";
import { LANGUAGE_ELEMENTS } from "./language_elements.ts";

/** The newest version of the pack format that this engine reads. */
export const FORMAT_VERSION = 1;

export const SCHEMA = {
  ...FILE_ELEMENTS,
  ...PLACE_ELEMENTS,
  ...SCENERY_ELEMENTS,
  ...LANDSCAPE_ELEMENTS,
  ...TOWN_ELEMENTS,
  ...STREET_ELEMENTS,
  ...AMBIENCE_ELEMENTS,
  ...MODEL_ELEMENTS,
  ...EFFECT_ELEMENTS,
  ...MATERIAL_ELEMENTS,
  ...SCREEN_ELEMENTS,
  ...TRACK_ELEMENTS,
  ...LAYOUT_ELEMENTS,
  ...TRAIN_ELEMENTS,
  ...CAB_ELEMENTS,
  ...GLASS_ELEMENTS,
  ...PANEL_ELEMENTS,
  ...SAFETY_ELEMENTS,
  ...EQUIPMENT_ELEMENTS,
  ...SYSTEM_ELEMENTS,
  ...SUPPLY_ELEMENTS,
  ...OPERATION_ELEMENTS,
  ...TIMETABLE_ELEMENTS,
  ...DEPOT_ELEMENTS,
  ...REGULATION_ELEMENTS,
  ...SIGNAL_ELEMENTS,
  ...PEOPLE_ELEMENTS,
  ...SOUND_ELEMENTS,
  ...MUSIC_ELEMENTS,
  ...SCRIPT_ELEMENTS,
  ...SCORE_ELEMENTS,
  ...KIT_ELEMENTS,
  ...LANGUAGE_ELEMENTS,
};

/** The same elements, under the headings of the reference. */
export const SCHEMA_GROUPS: Readonly<Record<string, Readonly<Record<string, Declaration>>>> = {
  "Files": FILE_ELEMENTS,
  "Entities and scenery": { ...PLACE_ELEMENTS, ...SCENERY_ELEMENTS },
  "Landscape": LANDSCAPE_ELEMENTS,
  "Towns": { ...TOWN_ELEMENTS, ...STREET_ELEMENTS },
  "Along a rail": AMBIENCE_ELEMENTS,
  "Models": { ...MODEL_ELEMENTS, ...EFFECT_ELEMENTS },
  "Materials": MATERIAL_ELEMENTS,
  "Full-screen passes": SCREEN_ELEMENTS,
  "Rails": { ...TRACK_ELEMENTS, ...LAYOUT_ELEMENTS },
  "Trains": TRAIN_ELEMENTS,
  "Cabs": { ...CAB_ELEMENTS, ...GLASS_ELEMENTS, ...PANEL_ELEMENTS },
  "Equipment": { ...EQUIPMENT_ELEMENTS, ...SAFETY_ELEMENTS },
  "Systems": SYSTEM_ELEMENTS,
  "Air and electricity": SUPPLY_ELEMENTS,
  "Operation": { ...OPERATION_ELEMENTS, ...TIMETABLE_ELEMENTS },
  "Depots": DEPOT_ELEMENTS,
  "Regulation": REGULATION_ELEMENTS,
  "Signalling": SIGNAL_ELEMENTS,
  "Passengers": PEOPLE_ELEMENTS,
  "Sounds": SOUND_ELEMENTS,
  "Music": MUSIC_ELEMENTS,
  "Scripts and scenarios": SCRIPT_ELEMENTS,
  "The score": SCORE_ELEMENTS,
  "Import kits": KIT_ELEMENTS,
  "Languages": LANGUAGE_ELEMENTS,
};

type Schema = typeof SCHEMA;
export type ElementKey = keyof Schema;
export type DefinitionKey = (typeof DEFINITION_KEYS)[number];

export function declarationOf(key: string): Declaration {
  return SCHEMA[key as ElementKey];
}

export function tagOf(key: string): string {
  return declarationOf(key).tag ?? key;
}

type AttributeValue<Spec> = Spec extends Attribute<infer Value> ? Value : never;

type ChildValue<Spec> = Spec extends Children<infer Key extends ElementKey, infer Form>
  ? Form extends "list" ? readonly Written<Key>[]
  : Form extends "one" ? Written<Key>
  : Written<Key> | undefined
  : never;

type Fields<Key extends ElementKey> =
  & {
    readonly [Name in keyof Schema[Key]["attributes"]]: AttributeValue<
      Schema[Key]["attributes"][Name]
    >;
  }
  & { readonly [Name in keyof Schema[Key]["children"]]: ChildValue<Schema[Key]["children"][Name]> };

interface Located<Key> extends SourceLocation {
  readonly element: Key;
  /**
   * It, or something in it, was reported as an error, and holds a stand-in value. Later checks keep
   * quiet about it, so that one mistake gives one message.
   */
  readonly broken?: true;
}

/** An element with its values in SI, and its defaults filled in. */
export type Element<Key extends ElementKey> = Key extends ElementKey ? Located<Key> & Fields<Key>
  : never;

/** An element as it stands in a file. One with `use` holds only what was written beside it. */
export type Written<Key extends ElementKey> = Key extends DefinitionKey
  ? Located<Key> & Partial<Fields<Key>>
  : Element<Key>;
