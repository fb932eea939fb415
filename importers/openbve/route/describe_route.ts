import type { Download } from "../conversion/download.ts";
import { ImportReport } from "../conversion/import_report.ts";
import { gaugeOf } from "../line/route_line.ts";
import { readRouteScript } from "../script/read_route_script.ts";
import type { RouteScript } from "../script/route_script.ts";

/** What a route says of itself. */
export interface RouteDescription {
  readonly description: string;
  /** A path in the download. */
  readonly picture?: string;
  /** As written. */
  readonly trainFolder?: string;
  readonly trainAddress?: string;
  readonly gaugeM: number;
  readonly stationCount: number;
}

const PICTURES = [".png", ".bmp", ".gif", ".jpg", ".jpeg"];

export function describeScript(script: RouteScript, download: Download): RouteDescription {
  const stem = script.path.replace(/^.*\/|\.[^.]*$/g, "");
  const comment = script.last("route.comment")?.written ?? script.preamble;
  const image = script.last("route.image")?.text(0);
  return {
    description: comment.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n]/gu, " ").trim(),
    picture: [...image ? [image] : [], ...PICTURES.map((ending) => stem + ending)]
      .map((written) => download.find(written, script.folders.route)).find(Boolean),
    trainFolder: script.last("train.folder")?.text(0),
    trainAddress: script.last("train.downloadlocation")?.text(0),
    gaugeM: gaugeOf(script),
    stationCount: script.named("track.sta", "track.station", "track.stationxml").length,
  };
}

export function describeRoute(download: Download, path: string, seed = 1): RouteDescription {
  return describeScript(readRouteScript(download, path, seed, new ImportReport()), download);
}
