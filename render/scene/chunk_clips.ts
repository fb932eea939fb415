import type { Tunnels } from "../../packs/mod.ts";
import type { Clip } from "../gpu/clip_to.ts";
import { intersectsFrustum } from "../gpu/frustum.ts";
import { joinRects, rectOverlap, type ViewRect } from "../gpu/view_rect.ts";
import type { LoadedChunk } from "./chunk_store.ts";
import { frustumOf, type Visibility } from "./portal_culler.ts";

/** Finds the part of the image in which a chunk can show: a station, say, only down the tunnel to it. */
export class ChunkClips {
  readonly #tunnels: Tunnels;
  /** A thing may reach beyond its chunk's own cells, so these are all that its box touches. */
  readonly #cells = new WeakMap<LoadedChunk, readonly number[]>();

  constructor(tunnels: Tunnels) {
    this.#tunnels = tunnels;
  }

  /** Nothing if it cannot show within `opening`. */
  clipOf(loaded: LoadedChunk, visibility: Visibility, opening: ViewRect): Clip | undefined {
    const { camera, whole } = visibility;
    const rect = rectOverlap(opening, this.#rectOf(loaded, visibility));
    const isSeen = rect && intersectsFrustum(frustumOf(rect, camera), loaded.bounds);
    return isSeen ? { rect, whole } : undefined;
  }

  #rectOf(loaded: LoadedChunk, { whole, cells, outdoorsRect }: Visibility): ViewRect | undefined {
    if (cells === "all") return whole;
    let rect = loaded.chunk.isOpen ? outdoorsRect : undefined;
    for (const id of this.#cellsOf(loaded)) {
      const seen = cells.get(id);
      if (seen) rect = joinRects(seen, rect);
    }
    return rect;
  }

  #cellsOf(loaded: LoadedChunk): readonly number[] {
    let ids = this.#cells.get(loaded);
    if (ids) return ids;
    const { chunk, bounds } = loaded;
    const touched = chunk.cells.length > 0 ? this.#tunnels.tree.overlapping(bounds) : [];
    ids = [...new Set([...chunk.cells, ...touched.map(({ id }) => id)])];
    this.#cells.set(loaded, ids);
    return ids;
  }
}
