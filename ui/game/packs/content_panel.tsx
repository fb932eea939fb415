import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ContentChoice } from "./content_choice.tsx";
import type { ContentProps } from "./content_props.ts";
import { ContentResult } from "./content_result.tsx";

/** Offers the routes and trains of OpenBVE downloads, and then tells what became of the chosen ones. */
export function ContentPanel(props: ContentProps): JSX.Element | null {
  // Kept here, so that the choice is still made when a missing part is added.
  const ticks = useSignal<ReadonlyMap<string, boolean>>(new Map());
  const answer = props.packManager.content.answer.value;
  if (!answer) return null;
  return answer.reports
    ? <ContentResult {...props} answer={answer} reports={answer.reports} />
    : <ContentChoice packManager={props.packManager} answer={answer} ticks={ticks} />;
}
