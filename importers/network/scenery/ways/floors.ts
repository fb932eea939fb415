/** A *floor* is the platforms that can be walked without stairs; a *complex*, the floors of stations that are one interchange. */
import type { PlanPoint } from "../../maths/polyline.ts";
import type { StationSite, Survey } from "../../survey/survey.ts";
import type { PlatformFace } from "../stations/platform_faces.ts";
import { hasRoom } from "../stations/platform_slices.ts";
import type { StationPlans } from "../stations/stations_xml.ts";

export interface PlatformFloor extends PlanPoint {
  readonly faces: readonly PlatformFace[];
}

/** Things that are joined to each other, directly or not. */
export class Groups<Member> {
  readonly #groups = new Map<Member, Member[]>();

  of(member: Member): readonly Member[] {
    if (!this.#groups.has(member)) this.#groups.set(member, [member]);
    return this.#groups.get(member)!;
  }

  join(one: Member, other: Member): void {
    if (this.of(one) === this.of(other)) return;
    const joined = [...this.of(one), ...this.of(other)];
    for (const member of joined) this.#groups.set(member, joined);
  }

  among(members: readonly Member[]): (readonly Member[])[] {
    return [...new Set(members.map((member) => this.of(member)))];
  }
}

/** Two faces are one island if they share at least this many sections. */
const FEWEST_SHARED = 2;

export function complexesOf(
  { faces, slices }: StationPlans,
  { interchanges }: Survey,
): PlatformFloor[][] {
  const islands = new Groups<PlatformFace>();
  const stations = new Groups<StationSite>();
  for (const [one, other] of interchanges) stations.join(one, other);
  for (const [face, own] of slices) {
    const wide = own.filter(hasRoom);
    for (const [other, shared] of Map.groupBy(wide, ({ across }) => across?.face)) {
      if (!other || shared.length < FEWEST_SHARED) continue;
      islands.join(face, other);
      stations.join(face.site, other.site);
    }
  }
  const floors = islands.among(faces.filter((face) => slices.get(face)!.some(hasRoom))).map(
    (joined): PlatformFloor => {
      const { sections } = joined[0]!;
      const { x, z } = sections[sections.length >> 1]!;
      return { faces: joined, x, z };
    },
  );
  return [...Map.groupBy(floors, ({ faces }) => stations.of(faces[0]!.site)).values()];
}
