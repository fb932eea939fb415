import type { PieceBook } from "../site/piece_book.ts";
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
  readonly #book: PieceBook;
  readonly #turns = new Map<HallPlace, Map<StationSite, number>>();

  constructor(book: PieceBook) {
    this.#book = book;
  }

  of({ site, patterns }: PlatformFace, place: HallPlace): StationLook {
    const own = this.#book.kit.halls.filter((hall) => hall.for === place);
    const usual = USUAL[place];
    const halls = own.length > 0 || !usual ? own : usual.scenery.map((name) => (
      { scenery: `metro-kit:${name}`, material: `metro-kit:${usual.material}` }
    ));
    const turns = this.#turns.get(place) ?? new Map<StationSite, number>();
    const turn = turns.get(site) ?? turns.size;
    this.#turns.set(place, turns.set(site, turn));
    const { scenery, material } = halls[turn % halls.length]!;
    const colour = patterns.find(({ line }) => line.colour)?.line.colour;
    return { scenery, paint: this.#book.paint(material, colour) };
  }

  /** Of its railings, stairs and shelters. */
  paintOf(face: PlatformFace): string {
    return this.of(face, face.level === "tunnel" ? "shell" : "canopy").paint;
  }
}
