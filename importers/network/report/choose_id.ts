import { impliedManifest, type OpenPack } from "../../../packs/mod.ts";
import { tag } from "../../writing/xml.ts";
import type { Survey } from "../survey/survey.ts";

const STATIONS_FILE = "stations.xml";

/** As `36n 140e`. */
function placeOf({ projection: { origin: { lat, lon } } }: Survey): string {
  const north = `${Math.abs(Math.round(lat))}${lat < 0 ? "s" : "n"}`;
  return `${north} ${Math.abs(Math.round(lon))}${lon < 0 ? "w" : "e"}`;
}

/** An earlier import of the same railway has most of its stations, or most of its own are among them. */
function isSameRailway({ stations }: Survey, { files }: OpenPack): boolean {
  if (!files.list("").some(({ name }) => name === STATIONS_FILE)) return false;
  const text = new TextDecoder().decode(files.read(STATIONS_FILE));
  const shared = stations.filter(({ name }) =>
    text.includes(tag("station", { name }).slice(0, -"/>".length))
  );
  return shared.length > Math.min(stations.length, text.split("<station ").length - 1) / 2;
}

/**
 * From the title. Its place is added if it has no Latin letter, or if another pack has that id, which
 * installing this one would replace: many cities have a "Metro" or a "Line 1".
 */
export function chooseId(survey: Survey, packs: readonly OpenPack[]): string {
  const isTaken = (id: string): boolean =>
    packs.some((pack) => pack.manifest.id === id && !isSameRailway(survey, pack));
  const { title } = survey;
  const place = placeOf(survey);
  const hasLetters = /[a-z]/i.test(title.normalize("NFD"));
  const plain = impliedManifest(hasLetters ? title : `city ${place} ${title}`).id;
  const placed = hasLetters ? `${plain}-${impliedManifest(place).id}` : plain;
  let id = isTaken(plain) ? placed : plain;
  for (let count = 2; isTaken(id); count++) id = `${placed}-${count}`;
  return id;
}
