import { paint } from "../world/material.ts";
import { boxPart, type Model, modelOf } from "../world/model.ts";

const BODY = paint([0.72, 0.75, 0.78], 0.45);
const GLASS = paint([0.05, 0.07, 0.09], 0.15);
const RUNNING_GEAR = paint([0.16, 0.16, 0.17]);

/** What a vehicle with no model is drawn as. */
export function plainBody(
  lengthM: number,
  gaugeM: number,
  bogieOffsetsM: readonly number[],
): Model {
  const bodyM = lengthM * 0.97;
  const widthM = Math.min(2.8, gaugeM + 1.25);
  return modelOf([
    boxPart([widthM, 2.7, bodyM], [0, 2.25, 0], BODY, 0.2),
    boxPart([widthM + 0.02, 0.8, bodyM * 0.9], [0, 2.5, 0], GLASS),
    boxPart([widthM - 0.6, 0.8, bodyM + 0.02], [0, 2.5, 0], GLASS),
    ...bogieOffsetsM.map((offsetM) =>
      boxPart([gaugeM + 0.5, 0.8, 2.6], [0, 0.45, -offsetM], RUNNING_GEAR, 0.2)
    ),
  ]);
}
