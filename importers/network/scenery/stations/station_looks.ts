import type { Catalogue } from "../catalogue.ts";
import type { StationSite } from "../../survey/survey.ts";
import type { PlatformFace } from "./platform_faces.ts";
import type { HallPlace } from "./whole_halls.ts";

export interface StationLook {
  readonly scenery: string;
  /** Its `<material>`. */
  readonly paint: string;
}

/** For a kit that names none of its own. */
const USUAL: Partial<Record<HallPlace, { scenery: string[]; material: string }>> = {
  shell: {
    scenery: ["vault-shell", "beam-shell", "ring-shell", "girder-shell", "rib-shell"],
    material: "line-tiles",
  },
  canopy: { scenery: ["timber-canopy", "glass-canopy"], material: "line-paint" },
};

/** Gives stations the kit's halls in turn, and the colours of their lines. */
export class StationLooks {
  readonly #catalogue: Catalogue;
  readonly #turns = new Map<HallPlace, Map<StationSite, number>>();

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  of({ site, patterns }: PlatformFace, place: HallPlace): StationLook {
    const own = this.#catalogue.kit.halls.filter((hall) => hall.for === place);
    const usual = USUAL[place];
    const halls = own.length > 0 || !usual ? own : usual.scenery.map((name) => (
      { scenery: `metro-kit:${name}`, material: `metro-kit:${usual.material}` }
    ));
    const turns = this.#turns.get(place) ?? new Map<StationSite, number>();
    const turn = turns.get(site) ?? turns.size;
    this.#turns.set(place, turns.set(site, turn));
    const { scenery, material } = halls[turn % halls.length]!;
    const colour = patterns.find(({ line }) => line.colour)?.line.colour;
    return { scenery, paint: this.#catalogue.paint(material, colour) };
  }

  /** Of its railings, stairs and shelters. */
  paintOf(face: PlatformFace): string {
    return this.of(face, face.level === "tunnel" ? "shell" : "canopy").paint;
  }
}
