export type DataKind = "feed" | "map" | "elevation";

/** What a file that was brought to "Your city" is taken for. Its reader says if it is not. */
export function dataKindOf(name: string): DataKind {
  if (/\.(tiff?|hgt(\.zip|\.gz)?|asc|prj)$/i.test(name)) return "elevation";
  return /\.zip$/i.test(name) ? "feed" : "map";
}
