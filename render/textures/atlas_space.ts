/** A part of a page of the atlas, in pixels. */
export interface AtlasBlock {
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** What it is half of. */
  readonly whole?: { readonly block: AtlasBlock; readonly halves: AtlasBlock[] };
}

/**
 * Shares out square pages by halving them, and joins two halves again once both are free. Every block
 * therefore lies at a multiple of its own size, and its mipmaps are its own down to a single pixel.
 */
export class AtlasSpace {
  readonly #free = new Set<AtlasBlock>();

  constructor(pages: number, pagePx: number) {
    for (let page = 0; page < pages; page++) {
      this.#free.add({ page, x: 0, y: 0, width: pagePx, height: pagePx });
    }
  }

  /** Its sides must be powers of two. Nothing if there is no room. */
  take(width: number, height: number): AtlasBlock | undefined {
    let best: AtlasBlock | undefined;
    for (const block of this.#free) {
      const fits = block.width >= width && block.height >= height;
      if (fits && (!best || block.width * block.height < best.width * best.height)) best = block;
    }
    if (!best) return undefined;
    this.#free.delete(best);
    while (best.width > width || best.height > height) {
      best = this.#split(
        best,
        best.height === height || (best.width > width && best.width >= best.height),
      );
    }
    return best;
  }

  giveBack(block: AtlasBlock): void {
    const other = block.whole?.halves.find((half) => half !== block);
    if (other && this.#free.delete(other)) this.giveBack(block.whole!.block);
    else this.#free.add(block);
  }

  /** Gives one half, and leaves the other free. */
  #split(block: AtlasBlock, isSideBySide: boolean): AtlasBlock {
    const width = isSideBySide ? block.width / 2 : block.width;
    const height = isSideBySide ? block.height : block.height / 2;
    const whole = { block, halves: [] as AtlasBlock[] };
    const first = { ...block, width, height, whole };
    const second = {
      ...first,
      x: block.x + block.width - width,
      y: block.y + block.height - height,
    };
    whole.halves.push(first, second);
    this.#free.add(second);
    return first;
  }
}
