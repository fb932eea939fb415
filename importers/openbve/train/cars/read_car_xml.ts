import { folderOf } from "../../../../packs/mod.ts";
import type { Conversion } from "../../conversion/conversion.ts";
import { findFile } from "../../conversion/find_file.ts";
import type { XmlNode } from "../../conversion/xml_node.ts";
import { curveOf, MOST_NOTCHES } from "../dat/read_train_dat.ts";
import type { AccelerationCurve } from "../dat/train_dat.ts";
import { type CarLayout, type Exterior, setAxles, setLength } from "./lay_out_cars.ts";

const CURVE_FIELDS = [
  "stagezeroacceleration",
  "stageoneacceleration",
  "stageonespeed",
  "stagetwospeed",
  "stagetwoexponent",
];

export function exteriorIn(conversion: Conversion, node: XmlNode): Exterior | undefined {
  const { file } = node;
  const path = findFile(conversion, node.find("object")?.text ?? "", folderOf(file), { file });
  return path === undefined ? undefined : { path, isReversed: node.flag("reversed") ?? false };
}

function curveIn(node: XmlNode): AccelerationCurve {
  const curve = curveOf(CURVE_FIELDS.map((name) => node.number(name, 0, 1000) ?? 0).join(), false);
  const multiplier = node.number("multiplier", 0.01, 100) ?? 1;
  return {
    ...curve,
    startMps2: curve.startMps2 * multiplier,
    kneeMps2: curve.kneeMps2 * multiplier,
  };
}

/** Changes a car to what its `<Car>` in a train.xml says. */
export function readCarXml(conversion: Conversion, node: XmlNode, car: CarLayout): void {
  setLength(car, node.number("length", 1, 500) ?? car.lengthM);
  car.massKg = node.number("mass", 1, 1e7) ?? car.massKg;
  car.isMotor = node.flag("motorcar") ?? car.isMotor;
  car.carriesLoad = node.find("cargo")?.text.toLowerCase() !== "none";
  car.exterior = exteriorIn(conversion, node);
  setAxles(car, node.number("rearaxle", -250, 250), node.number("frontaxle", -250, 250));
  const curves = (node.find("power", "accelerationcurves") ?? node.find("accelerationcurves"))
    ?.children.slice(0, MOST_NOTCHES).map(curveIn);
  if (curves?.some(({ startMps2 }) => startMps2 > 0)) car.curves = curves;
  ["frontbogie", "rearbogie"].forEach((name, order) => {
    const written = node.find(name);
    if (!written) return;
    const bogie = car.bogies[order]!;
    const wheelbaseM = (written.number("frontaxle", -5, 5) ?? 0) -
      (written.number("rearaxle", -5, 5) ?? 0);
    bogie.exterior = exteriorIn(conversion, written);
    if (wheelbaseM > 0) bogie.wheelbaseM = wheelbaseM;
  });
}
