import type { Kit } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";

/** The kit's train in the line's colour, with a speed code for each limit that the line has. */
export function trainXml(
  { stock, lineColours }: Kit,
  colour: string,
  speedsKmh: readonly number[],
): string[] {
  const codes = [...new Set([...speedsKmh, 20])].sort((a, b) => b - a);
  return [
    ...lineColours.map(({ material }) => tag("repaint", { material, hex: colour })),
    "",
    tag("vehicle", { name: "cab-car", use: stock.cabCar }, [
      tag(
        "protection",
        { warning: 4, vigilance: 60 },
        codes.map((speed) => tag("code", { speed })),
      ),
    ]),
    tag("consist", { name: "train" }, [
      tag("car", { use: "cab-car" }),
      tag("car", { use: stock.middleCar, count: stock.middleCars }),
      tag("car", { use: "cab-car", reversed: true }),
    ]),
  ];
}
