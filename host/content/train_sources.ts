import type { TrainSources } from "../../importers/openbve/mod.ts";
import { listPacks } from "../store/library.ts";

export function trainSources(): TrainSources {
  const packs = listPacks().flatMap(({ pack }) => pack ?? []);
  return {
    builtIn: packs.filter(({ origin }) => origin === "built-in"),
    installed: packs.filter(({ origin }) => origin === "installed"),
  };
}
