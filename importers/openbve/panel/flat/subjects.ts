/** What an element of a panel shows, as one of our expressions. */
import { msg } from "../../../../packs/mod.ts";
import { translateFunction } from "../../objects/functions/translate_function.ts";
import type { PanelContext } from "../source/panel_context.ts";
import type { PanelSection } from "../source/panel_section.ts";
import { digitOf, simplified } from "./formulas.ts";

const OURS = new Map(Object.entries({
  true: "1",
  kmph: "SPEED",
  mph: "SPEED / 1.609344",
  ms: "SPEED / 3.6",
  hour: "floor(TIME / 3600) % 24",
  min: "floor(TIME / 60) % 60",
  sec: "floor(TIME) % 60",
}));

/** As the functions of an animated object, so that both kinds of cab read a train alike. */
const FUNCTIONS = new Map(Object.entries({
  acc: "acceleration",
  motor: "accelerationMotor",
  bc: "brakeCylinder / 1000",
  locobrakecylinder: "brakeCylinder / 1000",
  bp: "brakePipe / 1000",
  locobrakepipe: "brakePipe / 1000",
  mr: "mainReservoir / 1000",
  er: "equalizingReservoir / 1000",
  sap: "straightAirPipe / 1000",
  door: "1 - doors",
  csc: "constSpeed",
  power: "if[brakeNotchLinear, 0, powerNotch]",
  brake: "brakeNotchLinear",
  locobrake: "locoBrakeNotch",
  locobrakenotch: "locoBrakeNotch",
  rev: "reverserNotch + 1",
  reverser: "reverserNotch + 1",
  atc: "pluginState[271]",
  horn: "klaxon",
  primaryhorn: "primaryKlaxon",
  secondaryhorn: "secondaryKlaxon",
  doorbuttonl: "leftDoorButton",
  doorbuttonr: "rightDoorButton",
}));

/** Subjects that are named as their variables are. */
const VARIABLES = new Set([
  "klaxon",
  "primaryklaxon",
  "secondaryklaxon",
  "musicklaxon",
  "passalarm",
  "pilotlamp",
  "stationadjustalarm",
  "wiperposition",
  "wheelslip",
  "sanders",
  "sandlevel",
  "routelimit",
]);

function partsOf(subject: string): { base: string; digit?: number } {
  const [, base, digit] = /^(.*?)(?:d(\d))?$/s.exec(subject.toLowerCase())!;
  return { base: base!, digit: digit === undefined ? undefined : Number(digit) };
}

/** Nothing for one that OpenBVE lacks, or that is simply ours. */
export function functionOfSubject(subject: string, cars: number): string | undefined {
  const { base } = partsOf(subject);
  const [, kind, index] = /^(ats|doorl|doorr)(\d{1,4})$/.exec(base) ?? [];
  if (kind === "ats") return `pluginState[${Number(index)}]`;
  if (kind === undefined) return VARIABLES.has(base) ? base : FUNCTIONS.get(base);
  return Number(index) < cars ? `ceiling[${kind === "doorl" ? "left" : "right"}Doors]` : "2";
}

/** Throws a `MessageError` if it is not a function. */
export function expressionOfFunction(
  text: string,
  { place }: PanelSection,
  { conversion: { report }, driver: { variables } }: PanelContext,
): string {
  return translateFunction(text, {
    isOnTrain: true,
    variables,
    note: (message) => report.approximated(message, place),
  });
}

export function expressionOfSubject(
  subject: string,
  section: PanelSection,
  context: PanelContext,
): string {
  const { base, digit } = partsOf(subject);
  const text = functionOfSubject(subject, context.driver.cars);
  const value = text === undefined ? OURS.get(base) : expressionOfFunction(text, section, context);
  if (value !== undefined) return digit === undefined ? value : simplified(digitOf(value, digit));
  context.conversion.report.approximated(
    msg("The unknown subject {subject}, which stays at 0", { subject: subject.slice(0, 40) }),
    section.place,
  );
  return "0";
}
