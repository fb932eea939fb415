import type { Colour } from "../schema/declare.ts";

/** One opening in the middle of each bay of each floor of a material. */
export interface Windows {
  readonly bayM: number;
  readonly storeyM: number;
  readonly widthM: number;
  readonly heightM: number;
  readonly sillM: number;
  readonly depthM: number;
  readonly panes: number;
  readonly transom: number;
  readonly frame: Colour;
  readonly mirror: number;
  readonly rooms: "homes" | "offices" | "shops";
  readonly lit: number;
  readonly trim: "none" | "sills" | "moulded";
  readonly balconies: number;
}
