/** The figures given describe no shape. The message is fit to show to their author. */
export class GeometryError extends Error {
  override readonly name = "GeometryError";
}
