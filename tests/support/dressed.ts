/** Small railways in plan, dressed as an import dresses them, with a service along each line. */
import { findPackById } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { findKit } from "../../importers/network/find_kit.ts";
import { layRails } from "../../importers/network/rails/lay_rails.ts";
import { writeScenery } from "../../importers/network/scenery/write_scenery.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { english } from "../../packs/mod.ts";
import { trackOf } from "./city.ts";
import { layoutOf, noNotes, trackAlong } from "./layouts.ts";
import { SALOON_CARS } from "./on_foot.ts";
import { mapOf } from "./packs.ts";
import { train } from "./xml.ts";

export const METRO = {
  widthM: 2.7,
  heightM: 3.65,
  carLengthM: 20,
  floorM: 1.1,
  collection: "rail",
};
export const TRAM = { widthM: 2.4, heightM: 3.4, carLengthM: 20, floorM: 0.35, collection: "wire" };

let usualKit;

export function metroKit() {
  return usualKit ??= findKit([findPackById("metro-import")], "metro-import").kit;
}

/** `rightM` to the right of a line of `[length, radius]` pieces, which heads for −z unless `from` says otherwise. */
export function trackBeside(name, pieces, rightM, tags, from = { heading: 0 }) {
  const points = trackOf(pieces, from).map(({ x, z, heading }, atM) => {
    const outM = typeof rightM === "function" ? rightM(atM) : rightM;
    return { x: x + outM * Math.cos(heading), z: z + outM * Math.sin(heading) };
  });
  return trackAlong(name, points, { tags: typeof tags === "function" ? tags : () => tags });
}

export function siteNamed(name) {
  return { name, x: 0, z: 0 };
}

export function platform(track, site, side, fromM, toM) {
  return { track: track.name, site, side, fromM, toM, isMapped: true };
}

function operationXml({ rails, layout }, { widthM, heightM }, sites) {
  const body = `<model><box><size x="${widthM}" y="${heightM - 0.3}" z="20"/><position y="${
    heightM / 2 + 0.15
  }"/></box></model>`;
  const stop = ({ track, toM, fromM, side }) =>
    `<stop name="${track}" rail="${track}" at="${
      rails.get(track).railM(toM)
    }" side="${side}" length="${toM - fromM}"/>`;
  const stations = sites.map((site) =>
    `<station name="${site.name}">${
      layout.platforms.filter((each) => each.site === site).map(stop).join("")
    }</station>`
  );
  const services = [...rails].map(([name, { curve }]) => {
    const first = layout.platforms.find(({ track }) => track === name);
    const station = (label, atM) =>
      `<station name="${name} ${label}"><stop rail="${name}" at="${atM}"/></station>`;
    const call = first ? `station="${first.site.name}" stop="${name}"` : `station="${name} start"`;
    return `${first ? "" : station("start", 60)}${station("end", Math.floor(curve.lengthM) - 20)}
      <service name="${name}" consist="train" appear="8:00" depart="8:30"><call ${call}/><call station="${name} end"/></service>`;
  });
  const cars = train({ ...SALOON_CARS, cars: 1, inside: SALOON_CARS.inside + body });
  return cars + stations.join("") + services.join("");
}

/** Each track is a line of its own, in a colour of its own. `more` gives XML to add, from the laid railway. */
export async function dressed(
  tracks,
  platforms = [],
  { stock = METRO, interchanges = [], kit = metroKit(), more = () => "" } = {},
) {
  const layout = layoutOf(tracks, platforms);
  const trains = new Map();
  tracks.forEach(({ name, line: { lengthM } }, order) => {
    const line = { ref: name, label: name, mode: "metro", colour: `#${order}080c0`.padEnd(7, "0") };
    const own = platforms.filter(({ track }) => track === name);
    const stops = [...own.map(({ site }) => ({ site })), { site: siteNamed(`${name} end`) }];
    trains.set(line, stock);
    layout.courses.set({ line, stops }, {
      berths: own.map((each) => ({ platform: each, direction: 1 })),
      runs: [[{ track: name, fromM: 0, toM: lengthM }]],
    });
  });
  const notes = noNotes();
  const brief = { survey: { interchanges }, choices: {}, kit, notes };
  const { laid, files } = layRails(brief, { ...layout, courses: new Map() }, new Map(), {
    heightAtM: () => 0,
  });
  const scenery = writeScenery(brief, { ...laid, layout }, trains);
  const sites = [...new Set(platforms.map(({ site }) => site))];
  const pack = packOf(
    new Map([
      [
        "pack.xml",
        '<file type="pack" id="dressed" version="1.0.0"><requires id="metro-kit" version="^1.4.0"/></file>',
      ],
      ...files,
      ...scenery.files,
      ["map.xml", mapOf(`<terrain level="0"/>${operationXml(laid, stock, sites)}${more(laid)}`)],
    ]),
    "dressed",
  );
  const { railway, diagnostics } = await loadWorld({ ...pack, origin: "path" }, {
    clearance: true,
  });
  return {
    ...scenery,
    laid,
    world: railway?.world,
    problems: [...diagnostics.map(({ message }) => message), ...notes.warnings].map(english),
    xml: [...scenery.files.values()].join(""),
  };
}
