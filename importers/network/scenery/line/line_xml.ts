/** The tunnels, earthworks and viaducts of all the track that no station's hall has taken. */
import { tag } from "../../../writing/xml.ts";
import { along, type PieceBook } from "../site/piece_book.ts";
import { runsOf, spanOfRun, spansOf } from "../site/runs.ts";
import { type SiteRail, type SiteSpan, unbuilt } from "../site/site_section.ts";
import { crossSections } from "./cross_section.ts";
import { findFormations, type SharedFormation } from "./find_formations.ts";
import { groundStructures, streetStructure } from "./ground_structures.ts";
import { flyoverStructures, type RaisedStructure, viaductStructures } from "./raised_structures.ts";
import { tunnelStructures } from "./tunnel_structures.ts";

function structuresOf(formation: SharedFormation, book: PieceBook): RaisedStructure[] {
  const crosses = crossSections(formation);
  switch (formation.bearing) {
    case "tunnel":
      return tunnelStructures(formation, crosses, book);
    case "ground":
      return groundStructures(crosses, book);
    case "street":
      return Array(crosses.length).fill(streetStructure(crosses[0]!, book));
    case "viaduct":
      return viaductStructures(crosses, book);
    case "flyover":
      return flyoverStructures(crosses, book);
  }
}

function formationXml(formation: SharedFormation, book: PieceBook): string[] {
  const { sections } = formation;
  const { rail } = sections[0]!;
  const structures = structuresOf(formation, book);
  const lay = (kind: string, parts: readonly string[], span: SiteSpan): string[] =>
    unbuilt(rail, span).map((gap) => {
      const use = book.define("scenery", kind, {}, parts);
      return tag("scenery", { use, ...along(rail, gap) });
    });
  const runs = runsOf(structures, (a, b) => a === b || a.parts.join() === b.parts.join());
  return [
    ...runs.flatMap((run) => lay(run.value.kind, run.value.parts, spanOfRun(sections, run))),
    ...spansOf(sections, structures.map(({ piers }) => piers))
      .flatMap((span) => lay("piers", [span.value], span)),
  ];
}

/** Cuts a formation of one track down to the parts that are not all built already. */
function partsToBuild(formation: SharedFormation): SharedFormation[] {
  const { sections, members } = formation;
  return runsOf(sections.map(({ isBuilt }) => isBuilt)).filter(({ value }) => !value).map((
    { first, end },
  ) => (
    { ...formation, sections: sections.slice(first, end), members: members.slice(first, end) }
  ));
}

export function lineXml(rails: readonly SiteRail[], book: PieceBook): string[] {
  return findFormations(rails).flatMap(partsToBuild)
    .flatMap((formation) => formationXml(formation, book));
}
