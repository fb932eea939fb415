import type { ComponentChildren, JSX } from "preact";
import { type PackListing as Card, sizeText } from "../../../packs/mod.ts";

interface PackCardProps {
  readonly pack: Card;
  /** A word on what it is, such as "Built in". */
  readonly note?: string;
  readonly problem?: string;
  /** What goes under the whole of it. */
  readonly details?: ComponentChildren;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

export function PackCard({ pack, note, problem, details, children }: PackCardProps): JSX.Element {
  const { title, version, author, license, description, sizeBytes, picture } = pack;
  return (
    <li class="pack" aria-label={title}>
      <div class="picture" aria-hidden="true">
        {[...title][0]}
        {picture && (
          <img
            key={picture}
            src={picture}
            alt=""
            loading="lazy"
            onError={({ currentTarget }) => currentTarget.hidden = true}
          />
        )}
      </div>
      <h4>{title}</h4>
      <p class="description">{description}</p>
      <p class="aside">
        {[author, license, version, sizeText(sizeBytes), note?.replace(" ", "\u00a0")].filter(
          Boolean,
        ).join(" · ")}
      </p>
      {problem && <p class="problem">{problem}</p>}
      <div class="buttons">{children}</div>
      {details}
    </li>
  );
}
