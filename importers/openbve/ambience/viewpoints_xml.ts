import { length, RADIANS_PER_DEGREE } from "../../../geometry/mod.ts";
import { msg } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import { poseOf } from "../line/block_frames.ts";
import type { AmbienceSource } from "./ambience_source.ts";

const FURTHEST_M = 1e7;

/** The route's points of interest. The free camera never rolls, so nor do they. */
export function viewpointsXml({ script, line, conversion: { report } }: AmbienceSource): string[] {
  const cameras = script.named("track.pointofinterest").flatMap((command, index) => {
    const frame = line.frames.at(command.positionM, command.integer(0) ?? 0, poseOf(command, 1));
    if (!frame || length(frame.origin) > FURTHEST_M) {
      report.leftOut(msg("Points of interest beside a rail that is not there"), command.place);
      return [];
    }
    const [x, y, z] = frame.origin;
    const [east, up, south] = frame.z;
    const yaw = Math.atan2(east, south) / RADIANS_PER_DEGREE;
    const pitch = Math.atan2(-up, Math.hypot(east, south)) / RADIANS_PER_DEGREE;
    const title = command.text(6) ?? `${Math.round(command.positionM)} m`;
    return tag("camera", { name: `viewpoint-${index + 1}`, title }, [
      tag("position", { x, y, z }),
      tag("rotation", { yaw, pitch }),
    ]);
  });
  report.converted(msg("Points of interest"), cameras.length);
  return cameras;
}
