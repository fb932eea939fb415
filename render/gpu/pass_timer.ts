/** What one pass of a frame took. */
export interface PassCost {
  readonly name: string;
  /** In the page, to choose what is drawn and to ask for it. */
  scriptMs: number;
  /** On the graphics card. It is absent if the browser has no timers. */
  gpuMs?: number;
}

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: number;
  readonly GPU_DISJOINT_EXT: number;
}

interface Span {
  readonly cost: PassCost;
  readonly query: WebGLQuery | undefined;
}

/** The name of a frame that is timed as one. */
const WHOLE_FRAME = "frame";

/** While the graphics card is further behind than this many frames, no more are timed. */
const MOST_WAITING = 6;

const NANOSECONDS_PER_MS = 1e6;

/** Times frames, and the passes in them. The graphics card answers a few frames later. */
export class PassTimer {
  /** Otherwise a frame is timed as one, since a timer makes some graphics cards store and load their tiles. */
  isByPass = false;
  readonly #gl: WebGL2RenderingContext;
  #extension: TimerExtension | null = null;
  #spare: WebGLQuery[] = [];
  #waiting: Span[][] = [];
  /** Of the frame that is being drawn, if that is timed. */
  #spans: Span[] | undefined;
  #startMs = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.reset();
  }

  /** After the graphics context has been lost, and its queries with it. */
  reset(): void {
    this.#extension = this.#gl.getExtension("EXT_disjoint_timer_query_webgl2");
    this.#spare = [];
    this.#waiting = [];
    this.#spans = undefined;
  }

  /** `first` names all that comes before the first `begin`. */
  beginFrame(first: string): void {
    this.endFrame();
    if (this.#waiting.length >= MOST_WAITING) return;
    this.#spans = [];
    this.#open(this.isByPass ? first : WHOLE_FRAME);
  }

  /** All from here to the next `begin` counts towards this pass. A name may come up more than once. */
  begin(name: string): void {
    if (!this.#spans || !this.isByPass) return;
    this.#close();
    this.#open(name);
  }

  endFrame(): void {
    if (!this.#spans) return;
    this.#close();
    this.#waiting.push(this.#spans);
    this.#spans = undefined;
  }

  /** The passes of each frame whose times have come since it was last asked, oldest first. */
  takeFrames(): PassCost[][] {
    const frames: PassCost[][] = [];
    while (this.#waiting.length > 0 && this.#isAnswered(this.#waiting[0]!)) {
      frames.push(this.#read(this.#waiting.shift()!));
    }
    // The card changed its speed or was interrupted, and so its times mean nothing.
    const isDisjoint = frames.length > 0 && this.#extension &&
      this.#gl.getParameter(this.#extension.GPU_DISJOINT_EXT);
    return isDisjoint ? [] : frames;
  }

  #open(name: string): void {
    const query = this.#extension ? this.#spare.pop() ?? this.#gl.createQuery() : undefined;
    if (query) this.#gl.beginQuery(this.#extension!.TIME_ELAPSED_EXT, query);
    this.#spans!.push({ cost: { name, scriptMs: 0 }, query });
    this.#startMs = performance.now();
  }

  #close(): void {
    const { cost, query } = this.#spans!.at(-1)!;
    cost.scriptMs = performance.now() - this.#startMs;
    if (query) this.#gl.endQuery(this.#extension!.TIME_ELAPSED_EXT);
  }

  #isAnswered(spans: readonly Span[]): boolean {
    const gl = this.#gl;
    return spans.every(({ query }) =>
      !query || gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)
    );
  }

  #read(spans: readonly Span[]): PassCost[] {
    const passes: PassCost[] = [];
    for (const { cost, query } of spans) {
      const earlier = passes.find(({ name }) => name === cost.name);
      if (earlier) earlier.scriptMs += cost.scriptMs;
      else passes.push(cost);
      if (!query) continue;
      const total = earlier ?? cost;
      const nanoseconds: number = this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT);
      total.gpuMs = (total.gpuMs ?? 0) + nanoseconds / NANOSECONDS_PER_MS;
      this.#spare.push(query);
    }
    return passes;
  }
}
