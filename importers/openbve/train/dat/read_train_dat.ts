import { clamp } from "../../../../geometry/mod.ts";
import { msg } from "../../../../packs/mod.ts";
import { ImportError } from "../../../source/import_error.ts";
import type { ImportReport } from "../../conversion/import_report.ts";
import { looseNumber } from "../../conversion/loose_number.ts";
import { DatSection } from "./dat_section.ts";
import type {
  AccelerationCurve,
  Brakes,
  Cars,
  Devices,
  MotorRow,
  Power,
  Pressures,
  TrainDat,
} from "./train_dat.ts";

const KMH = 1 / 3.6;
const MOST_CARS = 200;
export const MOST_NOTCHES = 100;
/** Up to 600 km/h. */
const MOST_MOTOR_ROWS = 3000;
const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map([
  ["deceleration", "performance"],
  ["cockpit", "cab"],
]);

type Sections = (name: string) => DatSection;

/** A section that is written twice counts the last time that it has anything in it. */
function splitSections(lines: readonly string[], file: string, report: ImportReport): Sections {
  const sections = new Map<string, DatSection>();
  let name = "";
  let section = new DatSection(file, 1, report);
  lines.forEach((line, index) => {
    if (line.startsWith("#")) {
      const written = line.slice(1).replace(/[\s,]/g, "").toLowerCase();
      name = OTHER_SPELLINGS.get(written) ?? written;
      section = new DatSection(file, index + 2, report);
    } else {
      section.rows.push(line);
      if (line !== "") sections.set(name, section);
    }
  });
  return (wanted) => sections.get(wanted) ?? new DatSection(file, 1, report);
}

/** Before BVE 2, the last figure is what is left of the acceleration with each km/h gained. */
function exponentOf(written: number, fallKmh: number, isEarly: boolean): number {
  const exponent = isEarly
    ? Math.min(4, 1 - (fallKmh * Math.log(written)) / Math.log(9 / 4))
    : written;
  return written > 0 && exponent > 0 ? Math.min(exponent, 100) : 1;
}

/** From the five figures of a row of `#ACCELERATION`. */
export function curveOf(row: string, isEarly: boolean): AccelerationCurve {
  const [start = 0, knee = 0, kneeKmh = 0, writtenFallKmh = 0, exponent = 1] = row.split(",", 5)
    .map((field) => clamp(looseNumber(field) ?? 0, 0, 1000));
  const fallKmh = Math.max(writtenFallKmh, kneeKmh);
  return {
    startMps2: Math.min(start * KMH, 20),
    kneeMps2: Math.min(knee * KMH, 20),
    kneeMps: Math.max(kneeKmh * KMH, 0.1),
    fallMps: Math.max(fallKmh * KMH, 0.1),
    exponent: exponentOf(exponent, fallKmh, isEarly),
  };
}

function readPower(sections: Sections, isEarly: boolean, file: string): Power {
  const written = sections("acceleration").rows.filter(Boolean).slice(0, MOST_NOTCHES)
    .map((row) => curveOf(row, isEarly));
  // Editors pad the section with rows of zeros.
  const last = written.findLastIndex(({ startMps2, kneeMps2 }) => startMps2 + kneeMps2 > 0);
  const notches = sections("handle").whole(1, last + 1, 1, MOST_NOTCHES);
  if (last < 0) {
    throw new ImportError(
      msg("{file} gives the train no power: expected a row for each notch under #ACCELERATION", {
        file,
      }),
    );
  }
  return {
    curves: Array.from({ length: notches }, (_, notch) => written[Math.min(notch, last)]!),
    names: [],
    delayS: sections("delay").number(0, 0, 0, 60),
    jerkMps3: sections("move").number(0, 1000, 1, 1e6) / 100,
    releaseJerkMps3: sections("move").number(1, 1000, 1, 1e6) / 100,
  };
}

function readBrakes(sections: Sections): Brakes {
  const brake = sections("brake");
  const move = sections("move");
  return {
    kind: brake.choice(0, ["straight-air", "electric-command", "automatic-air"], "straight-air"),
    blending: brake.choice(1, ["added", "lock-out", "make-up"], "make-up"),
    serviceMps2: sections("performance").number(0, 1, 0.2, 70) * KMH,
    notches: sections("handle").whole(2, 8, 1, MOST_NOTCHES),
    names: [],
    delayS: sections("delay").number(2, 0, 0, 60),
    jerkMps3: move.number(2, 1000, 1, 1e6) / 100,
    electricFromMps: brake.number(2, 0, 0, 1000) * KMH,
    fillPaPerS: move.number(4, 300, 5, 1e6) * 1000,
    ventPaPerS: move.number(5, 200, 5, 1e6) * 1000,
    hasLocoBrake: brake.choice(3, [true, true], false, 1),
  };
}

/** Makes them agree with each other. A pipe that the reservoir could not charge would hold the brakes on. */
export function workablePressures(given: Pressures): Pressures {
  const { servicePa } = given;
  const emergencyPa = Math.max(servicePa, given.emergencyPa);
  const cutOutPa = Math.max(given.cutOutPa, given.cutInPa + 10e3, emergencyPa + 20e3);
  const cutInPa = Math.min(Math.max(given.cutInPa, emergencyPa), cutOutPa - 10e3);
  return {
    servicePa,
    emergencyPa,
    cutInPa,
    cutOutPa,
    pipePa: Math.min(given.pipePa, 0.95 * cutInPa),
  };
}

function readPressures(section: DatSection, brakes: Brakes): Pressures {
  const pressurePa = (row: number, usualKpa: number): number =>
    section.number(row, usualKpa, 10, 5000) * 1000;
  const servicePa = pressurePa(0, 440);
  const emergencyPa = Math.max(servicePa, pressurePa(1, 440));
  const cutInPa = pressurePa(2, 690);
  const isUsual = brakes.kind !== "automatic-air" && emergencyPa < 480e3 && cutInPa > 500e3;
  const usualPipePa = isUsual ? 490e3 : emergencyPa + 0.75 * (cutInPa - emergencyPa);
  return workablePressures({
    servicePa,
    emergencyPa,
    cutInPa,
    cutOutPa: pressurePa(3, 780),
    pipePa: pressurePa(4, usualPipePa / 1000),
  });
}

function readCars(section: DatSection, file: string): Cars {
  const motors = section.whole(1, 1, 1, Infinity);
  const trailerT = section.number(2, 0, 0.001, 10_000);
  const writtenTrailers = section.whole(3, 0, 0, Infinity);
  // The first editors could not leave trailers out, so authors gave one that weighs nothing.
  const trailers = trailerT === 0 && writtenTrailers === 1 ? 0 : writtenTrailers;
  if (motors + trailers > MOST_CARS) {
    throw new ImportError(
      msg("{file} gives the train {count:,} cars, and the limit is {limit:,}", {
        file,
        count: motors + trailers,
        limit: MOST_CARS,
      }),
    );
  }
  const widthM = section.number(6, 2.6, 0.3, 10);
  const heightM = section.number(7, 3.6, 0.3, 10);
  return {
    motorKg: section.number(0, 40, 0.001, 10_000) * 1000,
    motors,
    trailerKg: Math.max(1, trailerT * 1000),
    trailers,
    isFrontMotored: section.choice(5, [false, true], true),
    lengthM: section.number(4, 20, 1, 500),
    widthM,
    heightM,
    centreOfMassM: section.number(8, 1.6, 0.1, 10),
    frontAreaM2: section.number(9, 0.6 * widthM * heightM, 0.01, 100),
    shelteredAreaM2: section.number(10, 0.2 * widthM * heightM, 0.01, 100),
  };
}

function readDevices(section: DatSection): Devices {
  const isFitted = (row: number): boolean => section.choice(row, [false, true], false);
  return {
    ats: section.choice(0, ["sn", "sn-and-p"], "none"),
    atc: section.choice(1, ["none", "manual", "automatic"], "none"),
    hasVigilance: isFitted(2),
    hasConstantSpeed: isFitted(3),
    hasHoldBrake: isFitted(4),
    hasSlipProtection: section.choice(5, [false], true, -1),
    passAlarm: section.choice(7, ["none", "once", "loop"], "none"),
  };
}

function readMotorTable({ rows }: DatSection): MotorRow[] {
  const count = Math.min(rows.findLastIndex(Boolean) + 1, MOST_MOTOR_ROWS);
  return rows.slice(0, count).map((row) => {
    const [sound = -1, pitch = 100, volume = 128] = row.split(",", 3).map(looseNumber);
    return {
      sound: Math.round(sound),
      pitch: clamp(pitch / 100, 0, 16),
      volume: clamp(volume / 128, 0, 16) ** 0.25,
    };
  });
}

/** Reads every version, from BVE 1.20's to OpenBVE's. Throws an `ImportError` if it is no train. */
export function readTrainDat(
  written: readonly string[],
  file: string,
  report: ImportReport,
): TrainDat {
  const lines = written.map((line) => line.split(";", 1)[0]!.trim());
  const sections = splitSections(lines, file, report);
  const isEarly = /^bve12[012]0000/i.test(lines.find(Boolean) ?? "");
  const performance = sections("performance");
  const cab = sections("cab");
  const brakes = readBrakes(sections);
  const cars = readCars(sections("car"), file);
  return {
    power: readPower(sections, isEarly, file),
    brakes,
    pressures: readPressures(sections("pressure"), brakes),
    adhesion: performance.number(1, 0.35, 0.1, 1),
    rollingResistance: performance.number(3, 0.0025, 0, 0.1),
    drag: performance.number(4, 1.1, 0, 10),
    hasOneHandle: sections("handle").choice(0, [false, true], false),
    driver: {
      rightM: cab.number(0, 0, -10_000, 10_000) / 1000,
      upM: cab.number(1, 2500, 100, 20_000) / 1000,
      aheadM: cars.lengthM / 2 + cab.number(2, -1000, -500_000, 100_000) / 1000,
      car: cab.whole(3, 0, 0, cars.motors + cars.trailers - 1),
    },
    cars,
    devices: readDevices(sections("device")),
    motorTables: {
      power: ["motor_p1", "motor_p2"].map((name) => readMotorTable(sections(name))),
      braking: ["motor_b1", "motor_b2"].map((name) => readMotorTable(sections(name))),
    },
  };
}
