import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { watchSize } from "./watch_size.ts";

/** Of an element that stays in the page. */
export function useSize(element: RefObject<Element | null>): Point {
  const [sizePx, setSizePx] = useState<Point>([1, 1]);
  useLayoutEffect(() => watchSize(element.current!).subscribe(setSizePx), []);
  return sizePx;
}
