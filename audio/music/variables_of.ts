import { compileExpression, type MusicScene } from "../../packs/mod.ts";

/** Each variable that some scenes read, in capitals. */
export function variablesOf(scenes: readonly MusicScene[]): Set<string> {
  const texts = scenes.flatMap(({ patterns }) => patterns).flatMap(({ transitions, tracks }) => [
    ...transitions.map(({ when }) => when),
    ...tracks.map(({ volume }) => volume),
  ]);
  return new Set(
    texts.flatMap((text) => compileExpression(text).variables.map(({ name }) => name)),
  );
}
