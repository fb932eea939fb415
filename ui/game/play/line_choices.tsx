import type { JSX } from "preact";
import { FREE_DRIVE, type Service, type TransitLine } from "../../../packs/mod.ts";
import type { DriveStart } from "../../kit/start/drive_start.ts";
import { usualRunOf, usualService } from "../../kit/start/usual_service.ts";
import { t } from "../../kit/text/t.ts";
import { LineBadge, lineText } from "../../kit/widgets/line_badge.tsx";
import { Select } from "../../kit/widgets/select.tsx";
import { JourneyChoices, leavesAtS } from "./journey_choices.tsx";
import { ServiceChoices } from "./service_choices.tsx";

interface Props {
  readonly services: readonly Service[];
  readonly drive: DriveStart;
  onChoose(drive: DriveStart): void;
}

/** What stands for the empty runs, and the services of no line. */
const OTHERS = "others";

type Group = TransitLine | typeof OTHERS;

function groupOf({ line, isEmpty }: Service): Group {
  return line && !isEmpty ? line : OTHERS;
}

/** For a timetable that has lines: one of those, and then one of its runs. */
export function LineChoices({ services, drive, onChoose }: Props): JSX.Element {
  const groups = Map.groupBy(services, groupOf);
  const lines = [...groups.keys()].filter((group) => group !== OTHERS);
  const chosen = drive.service === undefined
    ? usualService(services)
    : services.find(({ name }) => name === drive.service);
  const group = chosen && groupOf(chosen);

  const choose = (group: Group | undefined): void => {
    const run = group &&
      usualRunOf(groups.get(group)!, chosen && leavesAtS(chosen, drive.fromCall));
    onChoose({ ...drive, service: run?.name ?? FREE_DRIVE, place: undefined, fromCall: undefined });
  };

  return (
    <>
      <div class="route-choice">
        <Select<Group | undefined>
          label={t("Route")}
          options={[
            ...lines.map((line) => [line, lineText(line)] as const),
            ...groups.has(OTHERS) ? [[OTHERS, t("Other trains")] as const] : [],
            [undefined, t("Free drive")],
          ]}
          value={group}
          onChoose={choose}
        />
        {group && group !== OTHERS && <LineBadge line={group} />}
      </div>
      {group === OTHERS && <ServiceChoices services={groups.get(group)} {...{ drive, onChoose }} />}
      {chosen && group !== OTHERS && (
        <JourneyChoices runs={groups.get(group!)!} {...{ chosen, drive, onChoose }} />
      )}
    </>
  );
}
