import { clamp, type Point } from "../../../../geometry/mod.ts";
import type { DownloadPlace } from "../../../../packs/mod.ts";
import { looseNumber } from "../../conversion/loose_number.ts";
import type { ByteColour } from "../../media/pictures/raster.ts";

/** No panel has use for a larger number, and sums of such stay finite. */
const MOST = 1e9;

/** One element of a panel, from a `.cfg` or from XML. Its name and its keys are in lower case. */
export class PanelSection {
  readonly name: string;
  readonly place: DownloadPlace;
  readonly values = new Map<string, string>();
  /** Only XML has these. */
  readonly children: PanelSection[] = [];

  constructor(name: string, place: DownloadPlace) {
    this.name = name;
    this.place = place;
  }

  /** Nothing if it is absent or empty. */
  text(key: string): string | undefined {
    return this.values.get(key) || undefined;
  }

  /** Each of a value's parts. A needle's subject may have a colon after it. */
  numbers(key: string): (number | undefined)[] {
    return (this.text(key) ?? "").split(/[,:]/).map((part) => {
      const value = looseNumber(part);
      return value && clamp(value, -MOST, MOST);
    });
  }

  number(key: string, otherwise = 0): number {
    return this.numbers(key)[0] ?? otherwise;
  }

  point(key: string, otherwise: Point = [0, 0]): Point {
    const [x, y] = this.numbers(key);
    return [x ?? otherwise[0], y ?? otherwise[1]];
  }

  isTrue(key: string): boolean {
    return /^(true|1)\b/i.test(this.text(key) ?? "");
  }

  /** Written as `#rrggbb`, or as three numbers after `skipped` other parts. */
  colour(key: string, skipped = 0): ByteColour | undefined {
    const hex = /#([\da-f]{6})/i.exec(this.text(key) ?? "")?.[1];
    const parts = hex
      ? hex.match(/../g)!.map((pair) => parseInt(pair, 16))
      : this.numbers(key).slice(skipped);
    const [red, green, blue] = parts.map((part) => part && clamp(Math.round(part), 0, 255));
    return red === undefined || green === undefined ? undefined : [red, green, blue ?? 0];
  }
}
