import { tag } from "../../writing/xml.ts";
import type { Conversion } from "../conversion/conversion.ts";
import { MAIN_RAIL, type RouteLine } from "../line/route_line.ts";
import type { Media } from "../media/media.ts";
import type { RouteScript } from "../script/route_script.ts";
import { AmbienceSource } from "./ambience_source.ts";
import { backdropsXml } from "./backdrops_xml.ts";
import { brightnessXml } from "./brightness_xml.ts";
import { fogXml } from "./fog_xml.ts";
import { lightsXml } from "./lights_xml.ts";
import { markersXml } from "./markers_xml.ts";
import { aboardSoundsXml, linesideSoundsXml } from "./route_sounds_xml.ts";
import { surfacesXml } from "./surfaces_xml.ts";
import { timetablesXml } from "./timetables_xml.ts";
import { viewpointsXml } from "./viewpoints_xml.ts";
import { weatherOf } from "./weather_of.ts";

/** Routes are built to be seen for 600 m, and the haze that ends the view begins at about that. */
const VIEW_M = 900;

function loadingPictureXml(source: AmbienceSource): string[] {
  const { script, media } = source;
  const command = script.last("route.loadingscreen");
  const path = command && source.find(command.text(0), command.place, script.folders.route);
  const picture = path && media.picture(path);
  return picture ? [tag("loading-picture", { src: picture.src })] : [];
}

/** What a route says of its atmosphere, as elements of a map. */
export async function convertAmbience(
  conversion: Conversion,
  media: Media,
  script: RouteScript,
  line: RouteLine,
): Promise<string[]> {
  const source = new AmbienceSource(conversion, media, script, line);
  const weather = weatherOf(source);
  return [
    ...loadingPictureXml(source),
    tag("sky", { weather, distance: VIEW_M }),
    tag("ambience", { rail: MAIN_RAIL }, [
      ...await backdropsXml(source),
      ...lightsXml(source),
      ...fogXml(source),
      ...brightnessXml(source),
      ...surfacesXml(source, weather),
      ...markersXml(source),
      ...timetablesXml(source),
      ...aboardSoundsXml(source),
    ]),
    ...linesideSoundsXml(source),
    ...viewpointsXml(source),
  ];
}
