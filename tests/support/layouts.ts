/** Small layouts in plan, and what the engine makes of the rails that are laid on them. */
import { deepStrictEqual } from "node:assert";
import { curvePoint } from "../../geometry/mod.ts";
import { Polyline } from "../../importers/network/maths/polyline.ts";
import { layRails } from "../../importers/network/rails/lay_rails.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { compilePack, english, link } from "../../packs/mod.ts";
import { mapped } from "./city.ts";

/** Of a point each metre, as `trackOf` gives them. `tags` says what holds at a distance along it. */
export function trackAlong(name, points, { tags = () => ({}), ...more } = {}) {
  const line = new Polyline(
    mapped(points, 5).map((point, step) => ({ ...point, ...tags(5 * step) })),
  );
  return { name, mode: "metro", gaugeM: 1.435, use: "running", line, ...more };
}

export function platformOn(track, fromM, toM, name = `${track.name} ${fromM}`) {
  const { x, z } = track.line.at((fromM + toM) / 2);
  return { track: track.name, fromM, toM, site: { name, x, z }, side: "right", isMapped: true };
}

export function layoutOf(tracks, platforms = []) {
  const byName = new Map(tracks.map((track) => [track.name, track]));
  return { tracks: byName, platforms, courses: new Map(), keeps: "right" };
}

export function noNotes() {
  return { taken: [], guessed: [], warnings: [], changes: [] };
}

/** The rails must link with no warning of any kind. */
export function laidOf(layout, { choices = {}, trains = new Map(), heightAtM = () => 0 } = {}) {
  const notes = noNotes();
  const { laid, files } = layRails({ choices, notes }, layout, trains, { heightAtM });
  const compiled = compilePack(packOf(files, "rails"));
  const { world, problems } = link([compiled.pack]);
  deepStrictEqual([...compiled.problems, ...problems].map(({ message }) => english(message)), []);
  const pointAt = (name, planM) => {
    const { curve, railM } = laid.rails.get(name);
    return curvePoint(curve, railM(planM));
  };
  return {
    ...laid,
    world,
    files,
    pointAt,
    heightM: (name, planM) => pointAt(name, planM)[1],
    said: Object.values(notes).flat().map(english).join("\n"),
  };
}
