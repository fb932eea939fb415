import type { Colour } from "../schema/declare.ts";

/** A line as passengers know it. Each is one object, which its services share. */
export interface TransitLine {
  readonly name: string;
  readonly title?: string;
  readonly colour?: Colour;
  /** Of its name on that colour. */
  readonly textColour: Colour;
}
