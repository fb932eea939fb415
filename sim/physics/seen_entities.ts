import { type Entity, meshFilesOf, partsOf, type World } from "../../packs/mod.ts";

/** The fixed entities that have no collider, and so are solid as they are seen. Those with meshes must wait for them. */
export function seenEntities({ entities }: World): Record<"plain" | "meshed", Entity[]> {
  const seen = entities.filter(({ type, isActor, model, collider }) =>
    type === "static" && !isActor && model && !collider
  );
  const { plain = [], meshed = [] } = Object.groupBy(
    seen,
    ({ model }) => meshFilesOf(partsOf([model]).leaves).size > 0 ? "meshed" : "plain",
  );
  return { plain, meshed };
}
