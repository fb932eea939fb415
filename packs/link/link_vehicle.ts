import { IDENTITY, scale } from "../../geometry/mod.ts";
import { metres } from "../diagnostics/metres.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import { type Model, modelOf } from "../world/model.ts";
import { rerated } from "../world/rerated.ts";
import type { Vehicle } from "../world/train.ts";
import { linkCabPanel } from "./link_cab_panel.ts";
import { linkHeadlight } from "./link_headlight.ts";
import { linkEquipment } from "./link_equipment.ts";
import type { ModelLinker } from "./model_linker.ts";
import { plainBody } from "./plain_body.ts";
import type { SoundLinker } from "./sound_linker.ts";
import { saloonOf } from "./link_people.ts";

type WrittenBogie = Element<"bogie" | "axle">;

const CLOSEST_BOGIES_M = 0.1;
/** A passenger car's centre of mass is about this many gauges above the rails. */
const CENTRE_IN_GAUGES = 1.2;

function checkBogies(bogies: readonly WrittenBogie[], lengthM: number, problems: Problems): void {
  bogies.forEach((bogie, index) => {
    const { element, offset } = bogie;
    const isBeside = (other: WrittenBogie): boolean =>
      Math.abs(other.offset - offset) < CLOSEST_BOGIES_M;
    if (Math.abs(offset) > lengthM / 2 + 1e-9) {
      const reach = metres(lengthM / 2);
      problems.error(
        bogie,
        msg(
          "This <{element}> is outside its car: expected an offset within ±{reach}, found {offset}",
          { element, reach, offset: metres(offset) },
        ),
        "offset",
      );
    } else if (bogies.slice(0, index).some(isBeside)) {
      problems.error(
        bogie,
        element === "bogie"
          ? msg("Two bogies have the offset {offset}: one behind the car's middle is negative", {
            offset: metres(offset),
          })
          : msg("Two axles have the offset {offset}: one behind the car's middle is negative", {
            offset: metres(offset),
          }),
        "offset",
      );
    }
  });
}

/** A car stands on its own wheels, or on its neighbours', but never on both at one end. */
function hungEnds(
  { supports, length, broken }: Element<"vehicle">,
  bogies: readonly WrittenBogie[],
  problems: Problems,
): Vehicle["hung"] {
  const joints = supports.filter((support) => support.element === "articulation");
  const [front, rear] = (["front", "rear"] as const).map((side) => {
    const joint = joints.find(({ end }) => end === side || end === "both");
    const endM = (side === "front" ? length : -length) / 2;
    if (joint && bogies.some(({ offset }) => Math.abs(offset - endM) < CLOSEST_BOGIES_M)) {
      problems.error(
        joint,
        side === "front"
          ? msg("The front of this car is on wheels, so it cannot also be hung")
          : msg("The rear of this car is on wheels, so it cannot also be hung"),
        "end",
      );
    }
    return joint !== undefined;
  }) as [boolean, boolean];
  if (!broken && bogies.length === 0 && !(front && rear)) {
    problems.error(
      joints[0]!,
      msg('A car with no wheels is hung at both ends: expected end="both"'),
      "end",
    );
  }
  return { front, rear };
}

function widened(model: Model | undefined, ratio: number): Model | undefined {
  if (!model || ratio === 1) return model;
  return modelOf([model], { transform: { ...IDENTITY, x: scale(IDENTITY.x, ratio) } });
}

/** `bogieGaugeM` is that of the vehicle that its bogies were written for. */
export function linkVehicle(
  written: Element<"vehicle">,
  bogieGaugeM: number,
  models: ModelLinker,
  sounds: SoundLinker,
  problems: Problems,
): Omit<Vehicle, "typeId" | "systemItems"> {
  const { cab, seat, model, collider, length: lengthM, gauge: gaugeM } = written;
  const writtenBogies = written.supports.filter((support) => support.element !== "articulation");
  if (!written.broken) checkBogies(writtenBogies, lengthM, problems);
  const bogies = writtenBogies.toSorted((a, b) => b.offset - a.offset).map((bogie) => ({
    offsetM: bogie.offset,
    swivels: bogie.element === "bogie",
    model: widened(bogie.model && models.model.build(bogie.model), gaugeM / bogieGaugeM),
    hasShoes: bogie.element === "bogie" && bogie.shoes,
    wheelbaseM: bogie.element === "bogie" ? bogie.wheelbase : 0,
    sounds: sounds.list(bogie.sounds, true),
  }));
  const vehicle: Omit<Vehicle, "typeId" | "systemItems"> = {
    lengthM,
    massKg: written.mass,
    inertiaKg: written.mass * written.rotatingMass,
    payloadKg: written.payload,
    centreM: written.centreOfMass ?? CENTRE_IN_GAUGES * gaugeM,
    auxiliaryW: written.auxiliary,
    maxSpeedMps: written.maxSpeed ?? Infinity,
    gaugeM,
    bogies,
    hung: hungEnds(written, writtenBogies, problems),
    ...linkEquipment(written, problems),
    model: (model && models.model.build(model)) ??
      plainBody(lengthM, gaugeM, bogies.flatMap((bogie) => bogie.model ? [] : bogie.offsetM)),
    collider: collider && models.collider.build(collider),
    cab: cab && {
      eye: cab.eye && [cab.eye.x, cab.eye.y, cab.eye.z],
      ...cab.headlight && { headlight: linkHeadlight(cab.headlight) },
      model: cab.model && models.model.build(cab.model),
      panel: cab.panel && linkCabPanel(cab.panel, problems),
      hasDriver: cab.driver,
      isAtBothEnds: cab.ends === "both",
      hud: cab.hud?.src.file,
      sounds: sounds.list(cab.sounds),
    },
    saloon: written.saloon && saloonOf(written.saloon, lengthM, problems),
    sounds: sounds.list(written.sounds),
    announcements: sounds.announcements(written.announcements),
    seat: seat && { eye: [seat.x, seat.y, seat.z], yawRad: seat.yaw },
  };
  return written.rerate ? rerated(vehicle, written.rerate) : vehicle;
}
