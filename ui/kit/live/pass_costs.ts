import type { PassCost } from "../../../render/mod.ts";

/** Nothing if the graphics card was not timed. */
export function gpuTotalMs(passes: readonly PassCost[]): number | undefined {
  if (passes[0]?.gpuMs === undefined) return undefined;
  return passes.reduce((sum, { gpuMs = 0 }) => sum + gpuMs, 0);
}

export function scriptTotalMs(passes: readonly PassCost[]): number {
  return passes.reduce((sum, { scriptMs }) => sum + scriptMs, 0);
}

/** What each pass costs a frame, over some frames. One that is not in a frame costs that frame nothing. */
export function meanCosts(frames: readonly (readonly PassCost[])[]): PassCost[] {
  return Array.from(Map.groupBy(frames.flat(), ({ name }) => name), ([name, costs]) => {
    const gpuMs = gpuTotalMs(costs);
    const scriptMs = scriptTotalMs(costs) / frames.length;
    return { name, scriptMs, gpuMs: gpuMs && gpuMs / frames.length };
  });
}
