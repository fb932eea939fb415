import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { asNumber, type Colour, type LineNotice, noticesDue } from "../../../packs/mod.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Shell } from "../shell/shell.ts";
import { t } from "../text/t.ts";
import { packText } from "../text/translate.ts";

type Props =
  & Pick<Shell, "overlay">
  & Pick<LiveWorld, "world" | "assets" | "simulation" | "cab">;
type Shown = Pick<LineNotice, "text" | "colour" | "file" | "isDocument">;

function cssColour(colour: Colour | undefined): string | undefined {
  return colour && `rgb(${colour.map((part) => Math.round(255 * part)).join(" ")})`;
}

/** The pictures and words that the line has for the place where the player's train is. */
export function LineNotices(
  { overlay, world, assets, simulation, cab }: Props,
): JSX.Element | null {
  // As text, they wake the component only when they change.
  const due = useComputed(() => {
    const front = simulation.frame.value && simulation.train?.front;
    const read = (name: string): number => asNumber(cab.variables.values[name] ?? 0);
    const notices = front ? noticesDue(world.ambiences, front, read) : [];
    return JSON.stringify(notices, ["text", "colour", "file", "isDocument"]);
  });
  const showsDocuments = overlay.showsDocuments.value;
  const shown = (JSON.parse(due.value) as Shown[]).filter(({ text, file, isDocument }) =>
    (text || file) && (isDocument ? showsDocuments : overlay.showsHud.value)
  );
  const lacksDocument = showsDocuments && !shown.some(({ isDocument }) => isDocument);
  if (shown.length === 0 && !lacksDocument) return null;
  return (
    <div id="line-notices" role="status">
      {lacksDocument && <p>{t("The line has no papers for this place")}</p>}
      {shown.map(({ text, colour, file, isDocument }, index) => {
        const words = text && packText(world, text);
        return (
          <figure key={`${index} ${file}`} data-document={isDocument || undefined}>
            {file && <img src={assets.addressOf(file)} alt="" />}
            {words && <p style={{ borderColor: cssColour(colour) }}>{words}</p>}
          </figure>
        );
      })}
    </div>
  );
}
