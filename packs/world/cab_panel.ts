/** A flat cab. Places are in its pixels, from its top left; expressions are kept as text, and have been checked. */
import type { Point } from "../../geometry/mod.ts";
import type { Colour } from "../schema/declare.ts";

export interface PanelRectangle {
  readonly corner: Point;
  readonly size: Point;
}

export interface PanelPicture {
  readonly kind: "picture";
  readonly file: string;
  readonly nightFile?: string;
  /** Where its pivot lies. */
  readonly at: Point;
  /** In its own pixels, as are its frames and its shifts. */
  readonly pivot: Point;
  readonly scale: number;
  readonly tint?: Colour;
  readonly frameWidth?: number;
  readonly frameHeight?: number;
  readonly smoothS: number;
  readonly damping?: number;
  readonly show?: string;
  readonly turn?: string;
  readonly frame?: string;
  readonly shiftX?: string;
  readonly shiftY?: string;
}

export interface PanelSector {
  readonly kind: "sector";
  readonly at: Point;
  readonly radius: number;
  readonly colour: Colour;
  readonly from: string;
  readonly to: string;
  readonly show?: string;
}

export interface PanelArea extends PanelRectangle {
  readonly control: string;
  readonly show?: string;
}

export interface CabPanel {
  readonly size: Point;
  /** How far it is from the eye. */
  readonly focalPx: number;
  /** The vanishing point of straight track. */
  readonly ahead: Point;
  /** What is in sight in a window of any shape. */
  readonly view: PanelRectangle;
  readonly light: string;
  /** The hindmost first. */
  readonly layers: readonly (PanelPicture | PanelSector)[];
  readonly areas: readonly PanelArea[];
}
