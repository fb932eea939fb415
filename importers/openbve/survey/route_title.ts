function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A route has no name but its file's, and that often tells only the runs of one folder apart. */
export function routeTitle(path: string): string {
  const names = path.replace(/\.[^./]*$/, "").replaceAll("_", " ").split("/").slice(2);
  const folder = names[0]!;
  const file = names.at(-1)!;
  if (lettersOf(file).includes(lettersOf(folder))) return file;
  return lettersOf(folder).includes(lettersOf(file)) ? folder : `${folder}: ${file}`;
}
