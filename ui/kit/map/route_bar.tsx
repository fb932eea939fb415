/** Under the line map: how the route stands, a list of where one may go, and what to do with what was chosen. */
import type { JSX } from "preact";
import type { Point } from "../../../geometry/mod.ts";
import type { World } from "../../../packs/mod.ts";
import type { CabView, Command, RouteEnd, TrainView } from "../../../sim/mod.ts";
import { distanceText } from "../cab/format_values.ts";
import { endText, progressText } from "../text/route_text.ts";
import { t } from "../text/t.ts";
import type { Chart } from "./chart_layout.ts";
import type { PickedEnd } from "./pick_end.ts";

interface Props {
  readonly world: World;
  readonly chart: Chart;
  readonly trains: readonly TrainView[];
  /** Of the window, on the diagram. */
  readonly centre: Point;
  /** Absent unless the player is in a cab. */
  readonly cab?: CabView;
  readonly chosen?: PickedEnd;
  readonly hovered?: RouteEnd;
  /** Why the last thing that was tried did nothing. */
  readonly notice?: string;
  readonly cancelKey: string;
  onChoose(picked: PickedEnd | undefined): void;
  onCommand(command: Command): void;
}

interface Choice {
  readonly name: string;
  readonly end: RouteEnd;
  at(): Point;
}

/** Whether asking for a route would give up calls that the train has yet to make. */
export function hasWorkLeft({ isFreeDrive, finished, next }: CabView): boolean {
  return !isFreeDrive && (!finished || next !== undefined);
}

function statusText({ world, cab, hovered, notice }: Props): string {
  if (notice !== undefined) return notice;
  if (cab?.shunt) {
    const { end, progress, toGoM, moveEnds } = cab.shunt;
    const values = { place: endText(world, end), distance: distanceText(toGoM) };
    const whither = moveEnds.length > 1
      ? t("To {place}: reverse in {distance}", values)
      : t("To {place}: {distance}", values);
    return progress.kind === "cancelled"
      ? progressText(progress)
      : `${whither}. ${progressText(progress)}`;
  }
  if (hovered) return t("Route to {place}", { place: endText(world, hovered) });
  return cab
    ? t("Press a road, a place or a train for a route, or a free switch to throw it.")
    : t("Press a train to take it over, or a free switch to throw it.");
}

/** Of more trains, roads or platforms than this, only the `NEAREST` to the middle of the window are listed. */
const MOST_LISTED = 150;
const NEAREST = 40;
const BY_NAME = new Intl.Collator("en", { numeric: true });

function nearest(all: readonly Choice[], [x, y]: Point): readonly Choice[] {
  if (all.length <= MOST_LISTED) return all;
  const away = all.map((choice) => Math.hypot(choice.at()[0] - x, choice.at()[1] - y));
  const furthest = Float64Array.from(away).sort()[NEAREST - 1]!;
  return all.filter((_, index) => away[index]! <= furthest);
}

function EndList({ chart, trains, centre, cab, chosen, onChoose }: Props): JSX.Element {
  const ofKind = (kind: string): Choice[] =>
    chart.ends.filter((end) => cab && end.kind === kind).map((end) => ({
      ...end,
      at: () => end.at,
    }));
  const others = trains.filter(({ service }) => service !== cab?.service)
    .map(({ service, position }) => ({
      name: service,
      end: { train: service },
      at: () => chart.diagram.pointOf(position),
    }));
  const groups: [string, readonly Choice[]][] = [
    [t("Trains"), nearest(others, centre).toSorted((a, b) => BY_NAME.compare(a.name, b.name))],
    [t("Roads and sidings"), nearest(ofKind("road"), centre)],
    [t("Platforms"), nearest(ofKind("stop"), centre)],
  ];
  const keyOf = ({ end }: Pick<Choice, "end">): string => JSON.stringify(end);
  const choices = groups.flatMap(([, each]) => each);
  const isListed = chosen && choices.some((choice) => keyOf(choice) === keyOf(chosen));
  return (
    <select
      aria-label={t("A train, a road or a platform")}
      value={isListed ? keyOf(chosen) : ""}
      // Its arrows and letters would otherwise go on to work the cab.
      onKeyDown={(event) => /^(Escape|F\d+)$/.test(event.key) || event.stopPropagation()}
      onChange={({ currentTarget: { value } }) => {
        const choice = choices.find((each) => keyOf(each) === value);
        onChoose(choice && { end: choice.end, at: choice.at() });
      }}
    >
      <option value="">{t("Choose…")}</option>
      {groups.filter(([, each]) => each.length > 0).map(([title, each]) => (
        <optgroup key={title} label={title}>
          {each.map((choice) => (
            <option key={keyOf(choice)} value={keyOf(choice)}>{choice.name}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function ChoiceButtons({ world, cab, onCommand, end }: Props & { end: RouteEnd }): JSX.Element {
  const place = endText(world, end);
  const isLeaving = cab && hasWorkLeft(cab);
  const toTrain = isLeaving
    ? t("Leave the timetable and couple to {service}", { service: place })
    : t("Couple to {service}", { service: place });
  const toPlace = isLeaving
    ? t("Leave the timetable for {place}", { place })
    : t("Route to {place}", { place });
  return (
    <>
      {cab && (
        <button
          type="button"
          class="primary"
          onClick={() => onCommand({ control: "route", value: end })}
        >
          {"train" in end ? toTrain : toPlace}
        </button>
      )}
      {"train" in end && (
        <button
          type="button"
          onClick={() => onCommand({ control: "take-over", value: end.train })}
        >
          {t("Take over {service}", { service: end.train })}
        </button>
      )}
    </>
  );
}

export function RouteBar(props: Props): JSX.Element {
  const { cab, chosen, notice, cancelKey, onCommand } = props;
  const progress = cab?.shunt?.progress.kind;
  const tone = notice !== undefined || (progress && progress !== "set") ? "waiting" : progress;
  return (
    <footer>
      {!chosen && <p class={tone}>{statusText(props)}</p>}
      <EndList {...props} />
      {chosen && <ChoiceButtons {...props} end={chosen.end} />}
      {progress && progress !== "cancelled" && (
        <button
          type="button"
          onClick={() => onCommand({ control: "route", value: null })}
        >
          {t("Cancel the route")} <kbd aria-hidden="true">{cancelKey}</kbd>
        </button>
      )}
    </footer>
  );
}
