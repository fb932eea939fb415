import { folderOf, msg } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { findFile } from "../../conversion/find_file.ts";
import { looseNumber } from "../../conversion/loose_number.ts";
import { XmlNode } from "../../conversion/xml_node.ts";
import { MOST_NOTCHES, workablePressures } from "../dat/read_train_dat.ts";
import type { Pressures, TrainDat } from "../dat/train_dat.ts";
import type { CarLayout } from "./lay_out_cars.ts";
import { exteriorIn, readCarXml } from "./read_car_xml.ts";

const UNCONVERTED_PARTS = ["particlesource", "electricengine", "dieselengine", "interiorview"];
const LONGEST_NOTCH_NAME = 12;

/** A `<Car>` may hold only the name of a file that has the rest. */
function carIn(conversion: Conversion, node: XmlNode): XmlNode | undefined {
  if (node.children.length > 0) return node;
  const path = findFile(conversion, node.text, folderOf(node.file), { file: node.file });
  const root = path === undefined ? undefined : XmlNode.read(conversion, path);
  return root?.name === "car" ? root : root?.find("car");
}

function pressuresIn(brake: XmlNode | undefined, given: Pressures): Pressures {
  const pressurePa = (part: string, name: string): number | undefined =>
    brake?.find(part)?.number(name, 10e3, 5e6);
  return workablePressures({
    servicePa: pressurePa("brakecylinder", "servicemaximumpressure") ?? given.servicePa,
    emergencyPa: pressurePa("brakecylinder", "emergencymaximumpressure") ?? given.emergencyPa,
    cutInPa: pressurePa("mainreservoir", "minimumpressure") ?? given.cutInPa,
    cutOutPa: pressurePa("mainreservoir", "maximumpressure") ?? given.cutOutPa,
    pipePa: pressurePa("brakepipe", "normalpressure") ?? given.pipePa,
  });
}

/** The last so many of a list, which starts with the positions that are no notch. */
function notchNames(node: XmlNode | undefined, count: number): string[] {
  const names = node?.text.split(/[;,]/).map((name) => name.trim().slice(0, LONGEST_NOTCH_NAME));
  return names && names.length > count && names.every(Boolean) ? names.slice(-count) : [];
}

/** What the driver's car says holds for the whole train. */
function amend(dat: TrainDat, train: XmlNode, node: XmlNode, car: CarLayout): TrainDat {
  const brake = node.find("brake");
  const cylinder = brake?.find("brakecylinder");
  const notchesOf = (handle: XmlNode | undefined, usual: number): number =>
    Math.round(handle?.number("notches", 1, MOST_NOTCHES) ?? usual);
  const brakeNotches = notchesOf(brake?.find("handle"), dat.brakes.notches);
  const powerNotches = notchesOf(node.find("power", "handle"), dat.power.curves.length);
  const eye = node.find("driverposition")?.text.split(",").map(looseNumber) ?? [];
  const [rightM = NaN, upM = NaN, aheadM = NaN] = eye;
  const hasEye = Math.abs(rightM) + Math.abs(upM) + Math.abs(aheadM) < 500;
  return {
    ...dat,
    power: {
      ...dat.power,
      curves: Array.from(
        { length: powerNotches },
        (_, notch) => dat.power.curves[notch] ?? dat.power.curves.at(-1)!,
      ),
      names: notchNames(train.find("notchdescriptions", "power"), powerNotches),
    },
    brakes: {
      ...dat.brakes,
      notches: brakeNotches,
      names: notchNames(train.find("notchdescriptions", "brake"), brakeNotches),
      fillPaPerS: cylinder?.number("emergencyrate", 5e3, 1e9) ?? dat.brakes.fillPaPerS,
      ventPaPerS: cylinder?.number("releaserate", 5e3, 1e9) ?? dat.brakes.ventPaPerS,
    },
    pressures: pressuresIn(brake, dat.pressures),
    driver: hasEye ? { ...dat.driver, rightM, upM, aheadM: car.lengthM / 2 + aheadM } : dat.driver,
  };
}

/** Changes the cars to what the `<Train>` of a train.xml says, and gives the train.dat as it amends that. */
export function readTrainXml(
  conversion: Conversion,
  train: XmlNode,
  dat: TrainDat,
  cars: readonly CarLayout[],
): TrainDat {
  const motored = cars.map(({ isMotor }) => isMotor);
  let amended = dat;
  let place = -1;
  for (const child of train.children) {
    if (child.name === "car") place++;
    const car = cars[place];
    if (car && child.name === "coupler") {
      car.coupler.leastM = child.number("minimum", -20, 20) ?? car.coupler.leastM;
      car.coupler.mostM = child.number("maximum", car.coupler.leastM, 20) ?? car.coupler.leastM;
      car.coupler.path = exteriorIn(conversion, child)?.path;
    }
    const node = car && child.name === "car" ? carIn(conversion, child) : undefined;
    if (!car || !node) continue;
    readCarXml(conversion, node, car);
    if (place === dat.driver.car) amended = amend(dat, train, node, car);
    if (UNCONVERTED_PARTS.some((name) => node.find(name))) {
      conversion.report.leftOut(msg("The smoke, engines and inside views of a train.xml"), {
        file: node.file,
      });
    }
  }
  if (!cars.some(({ isMotor }) => isMotor)) {
    cars.forEach((car, index) => car.isMotor = motored[index]!);
  }
  return amended;
}
