import { metres } from "../diagnostics/metres.ts";
import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { MeshPart } from "../world/model.ts";
import {
  type Demand,
  type Gangway,
  type Handhold,
  type Person,
  PERSON_MORPHS,
  type Saloon,
} from "../world/people.ts";
import type { ModelLinker } from "./model_linker.ts";

const HOUR_S = 3600;
const DAY_S = 86_400;
const END_WALL_M = 0.3;
const SHORTEST_SALOON_M = 1;

const WORKING_DAY: Demand["hours"] = ([
  [0.5, 0],
  [5, 0],
  [6.5, 0.25],
  [7.5, 0.95],
  [8, 1],
  [9, 0.65],
  [10, 0.35],
  [15, 0.35],
  [16, 0.45],
  [17.5, 0.95],
  [19, 0.45],
  [21, 0.15],
  [23.5, 0.07],
] as const).map(([hour, share]) => [hour * HOUR_S, share]);

export function demandOf(written: Element<"station">, problems: Problems): Demand | undefined {
  const { passengers } = written;
  if (!passengers || passengers.rate === 0) return undefined;
  if (!written.public) {
    return problems.warn(passengers, msg("A station that is not public has no passengers"));
  }
  const hours = passengers.hours.map(({ at, share }) => [at % DAY_S, share] as const).sort((a, b) =>
    a[0] - b[0]
  );
  const { rate: perHour, patience: patienceS } = passengers;
  return { perHour, hours: hours.length > 0 ? hours : WORKING_DAY, ...patienceS && { patienceS } };
}

function rowOf({ z, count, step }: Element<"doorway" | "seats" | "pole" | "grab-rail">): number[] {
  return Array.from({ length: count }, (_, index) => z + index * step);
}

function sidesOf({ x, mirror }: Element<"seats" | "pole" | "grab-rail">): number[] {
  return mirror && x !== 0 ? [x, -x] : [x];
}

function declaredHandholds({ poles, rails }: Element<"saloon">): Handhold[] {
  return [...poles, ...rails].flatMap((row) =>
    sidesOf(row).flatMap((xM) =>
      rowOf(row).map((zM): Handhold =>
        row.element === "pole" ? { kind: "pole", xM, zM } : {
          kind: "rail",
          xM,
          heightM: row.height,
          frontM: zM - row.length / 2,
          rearM: zM + row.length / 2,
        }
      )
    )
  );
}

function gangwaysOf(saloon: Element<"saloon">, problems: Problems): Saloon["gangways"] {
  const gangways: { front?: Gangway; rear?: Gangway } = {};
  for (const written of saloon.broken ? [] : saloon.gangways) {
    const { end, width, height, door } = written;
    const ends = end === "both" ? ["front", "rear"] as const : [end];
    if (ends.some((each) => gangways[each])) {
      problems.error(written, msg("This end of the saloon already has a gangway"), "end");
    }
    if (width > saloon.width || height > saloon.height) {
      problems.error(
        written,
        msg(
          "A gangway fits its saloon: expected at most {most} by {highest}, found {width} by {height}",
          {
            most: metres(saloon.width),
            highest: metres(saloon.height),
            width: metres(width),
            height: metres(height),
          },
        ),
        width > saloon.width ? "width" : "height",
      );
    }
    for (const each of ends) {
      gangways[each] = { halfWidthM: width / 2, heightM: height, hasDoor: door };
    }
  }
  return gangways;
}

export function saloonOf(written: Element<"saloon">, lengthM: number, problems: Problems): Saloon {
  const { front: frontM = END_WALL_M - lengthM / 2, rear: rearM = lengthM / 2 - END_WALL_M } =
    written;
  const halfWidthM = written.width / 2;
  const isValid = rearM - frontM >= SHORTEST_SALOON_M && Math.max(-frontM, rearM) <= lengthM / 2;
  if (!isValid && !written.broken) {
    problems.error(
      written,
      msg(
        "A saloon lies within its car: expected front before rear, within ±{length}, found {front} to {rear}",
        { length: metres(lengthM / 2), front: metres(frontM), rear: metres(rearM) },
      ),
      "front",
    );
  }
  const rows = [...written.doorways, ...written.seats, ...written.poles, ...written.rails];
  for (const row of isValid && !written.broken ? rows : []) {
    const halfM = row.element === "doorway"
      ? row.width / 2
      : row.element === "grab-rail"
      ? row.length / 2
      : 0;
    const xM = row.element === "doorway" ? 0 : row.x;
    if (
      Math.abs(xM) > halfWidthM ||
      rowOf(row).some((zM) => zM - halfM < frontM - 1e-9 || zM + halfM > rearM + 1e-9)
    ) {
      problems.error(
        row,
        msg(
          "This row reaches outside its saloon, which is {width} wide and runs from {front} to {rear}",
          { width: metres(written.width), front: metres(frontM), rear: metres(rearM) },
        ),
        "z",
      );
    }
  }
  return {
    floorM: written.floor,
    halfWidthM,
    heightM: written.height,
    frontM,
    rearM,
    light: written.light,
    gangways: gangwaysOf(written, problems),
    doorways: written.doorways.flatMap((row) => rowOf(row).map((zM) => ({ zM, widthM: row.width })))
      .sort((a, b) => a.zM - b.zM),
    handholds: written.broken ? [] : declaredHandholds(written),
    seats: written.seats.flatMap((row) =>
      sidesOf(row).flatMap((xM) => {
        const yawRad =
          { inward: (Math.sign(xM) * Math.PI) / 2, front: 0, rear: Math.PI }[row.facing];
        return rowOf(row).map((zM) => ({ xM, zM, yawRad, heightM: row.height }));
      })
    ),
  };
}

export function linkPersons(written: readonly Element<"person">[], models: ModelLinker): Person[] {
  return written.flatMap((person) => {
    const mesh = person.broken ? undefined : models.mesh.build(person.mesh);
    const clip = (name?: string): MeshPart["clip"] =>
      name === undefined ? undefined : { name, place: locationOf(person) };
    if (!mesh) return [];
    const morphs = PERSON_MORPHS.map((morph) => [
      morph,
      person[morph]?.split(",").map((name) => name.trim().normalize("NFC")).filter(Boolean),
    ]);
    return {
      place: locationOf(person),
      mesh,
      clips: { walk: clip(person.walk), idle: clip(person.idle), sit: clip(person.sit) },
      morphs: Object.fromEntries(morphs),
      strideM: person.stride,
    };
  });
}
