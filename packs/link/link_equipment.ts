import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Brake, ElectricBrake, Equipment } from "../world/equipment.ts";
import { linkCompressor, linkPickups } from "./link_supply.ts";
import { linkTraction } from "./link_traction.ts";

function electricBrakeOf(written: Element<"electric">, problems: Problems): ElectricBrake {
  const { force, power = Infinity, fadeFrom, fadeTo, efficiency } = written;
  if (!written.broken && fadeTo > fadeFrom) {
    problems.error(
      written,
      msg("This <electric> brake is gone before it fades: expected fade-to at or below fade-from"),
      "fade-to",
    );
  }
  return {
    forceN: force,
    powerW: power,
    fadeFromMps: fadeFrom,
    fadeToMps: fadeTo,
    efficiency,
    currentA: written.current,
    isRheostatic: written.rheostatic || undefined,
  };
}

function brakeOf(written: Element<"brake">, problems: Problems): Brake {
  const { service, emergency = service, air, electric, pipe, magnetic, parking, steps } = written;
  if (magnetic && !written.broken && magnetic.braking > emergency) {
    problems.error(
      magnetic,
      msg(
        "Track brakes give part of the emergency brake: expected at most {emergency} m/s², found {braking}",
        { emergency, braking: magnetic.braking },
      ),
      "braking",
    );
  }
  return {
    serviceMps2: service,
    emergencyMps2: emergency,
    magneticMps2: magnetic?.braking ?? 0,
    notches: steps.length || written.notches,
    jerkMps3: written.jerk ?? Infinity,
    compensatesLoad: written.loadCompensation,
    holdingShare: written.holding,
    air: air &&
      {
        delayS: air.delay,
        buildUpS: air.buildUp,
        emergencyBuildUpS: air.emergencyBuildUp,
        releaseS: air.release,
        pressurePa: air.pressure,
        volumeM3: air.volume,
      },
    electric: electric && electricBrakeOf(electric, problems),
    pipe: pipe &&
      { applyMps: pipe.speed, releaseMps: pipe.releaseSpeed, pressurePa: pipe.pressure },
    parking: parking && {
      rise: parking.gradient / Math.sqrt(1 + parking.gradient * parking.gradient),
      timeS: parking.time,
      releasePa: parking.release,
    },
    notchNames: steps.length > 0 ? steps.map(({ name }) => name) : undefined,
  };
}

export function linkEquipment(written: Element<"vehicle">, problems: Problems): Equipment {
  const { resistance, traction, brake, wheels, coupler, suspension, protection, doors } = written;
  const { handles, reservoir, compressor, pickups } = written;
  return {
    protection: protection && {
      watchesCurve: protection.curve,
      warningS: protection.warning,
      vigilanceS: protection.vigilance ?? Infinity,
      codesMps: protection.codes.map(({ speed }) => speed).filter((speed) => speed > 0).sort((
        a,
        b,
      ) => a - b),
    },
    doors: doors &&
      {
        travelS: doors.travel,
        warningS: doors.warning,
        hasInterlock: doors.interlock,
        obstructionChance: doors.obstruction,
        airM3: doors.air,
      },
    resistance: {
      aN: resistance?.a ?? 0,
      bNPerMps: resistance?.b ?? 0,
      cNPerMps2: resistance?.c ?? 0,
      curveM: resistance?.curve ?? 0,
      tunnelFactor: resistance?.tunnel ?? 1,
    },
    traction: traction && linkTraction(traction, problems),
    brake: brake && brakeOf(brake, problems),
    handles: handles && {
      kind: handles.kind,
      coastName: handles.coast,
      applyS: handles.applyTime,
      releaseS: handles.releaseTime ?? 0,
    },
    reservoir: reservoir && {
      volumeM3: reservoir.volume,
      leakM3PerS: reservoir.leak,
      hornM3PerS: reservoir.horn,
      coldPa: reservoir.cold,
    },
    compressor: compressor && linkCompressor(compressor, problems),
    pickups: pickups && linkPickups(pickups, written.length, problems),
    wheels: wheels && {
      drivenShare: wheels.driven,
      adhesion: wheels.adhesion,
      hasSlipProtection: wheels.slipProtection,
      hasSlideProtection: wheels.slideProtection,
      hasSand: wheels.sand,
    },
    coupler: coupler &&
      {
        slackM: coupler.slack,
        stiffnessNPerM: coupler.stiffness,
        dampingShare: coupler.damping,
        type: coupler.type,
      },
    suspension: suspension && {
      rollRadPerMps2: suspension.roll,
      swayMPerMps2: suspension.sway,
      frequencyHz: suspension.frequency,
      dampingShare: suspension.damping,
    },
  };
}
