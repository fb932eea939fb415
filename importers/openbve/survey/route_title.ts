function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function repeats(text: string, name: string): boolean {
  return lettersOf(text).includes(lettersOf(name));
}

/** A route has no name but its file's, and that often tells only the runs of one folder apart. */
export function routeTitle(path: string): string {
  const names = path.replace(/\.[^./]*$/, "").replaceAll("_", " ").split("/").slice(2);
  const folder = names[0]!;
  const file = names.at(-1)!;
  const between = names.slice(1, -1).filter((name) =>
    !repeats(file, name) && !repeats(folder, name)
  );
  const title = repeats(file, folder)
    ? file
    : repeats(folder, file)
    ? folder
    : `${folder}: ${file}`;
  return between.length > 0 ? `${title} (${between.join(", ")})` : title;
}
