import { useEffect, useMemo, useState } from "preact/hooks";
import {
  describeDiagnostic,
  type DriveSetup,
  type Library,
  type World,
} from "../../../packs/mod.ts";

import { asFailure } from "../../kit/errors/failure.ts";
import { t } from "../../kit/text/t.ts";
import { importEngine } from "../navigation/import_engine.ts";

export interface DriveCheck {
  /** The pack's world as it was written. */
  readonly world?: World;
  /** Why this drive cannot be made, if so. */
  readonly refusal?: string;
  readonly hasNoTrain?: boolean;
}

/** Links the chosen line and train, to list what can be chosen there and to tell whether they fit. */
export function useDriveCheck(drive: DriveSetup, library: Library | undefined): DriveCheck {
  const [check, setCheck] = useState<DriveCheck & { pack?: string; key?: string }>({});
  const key = JSON.stringify(drive);
  const { pack, day, consist, scenario } = drive;
  const loading = useMemo(
    () => importEngine().then(({ loadWorld }) => loadWorld({ pack, day, consist, scenario })),
    [pack, day, consist, scenario, library],
  );
  // The effect below hears of a failure.
  loading.catch(() => {});

  useEffect(() => {
    let isWanted = true;
    let world = check.pack === drive.pack ? check.world : undefined;
    let hasNoTrain = false;
    importEngine().then(async ({ arrangeDrive }): Promise<undefined> => {
      ({ world } = await loading);
      hasNoTrain = (await arrangeDrive(drive, world)).services.length === 0;
    })
      .catch((error) => {
        const { title, message, diagnostics } = asFailure(error);
        const first = diagnostics.find(({ severity }) => severity === "error");
        return first ? t(describeDiagnostic(first)) : `${title}. ${message}`;
      })
      .then((refusal) =>
        isWanted && setCheck({ world, refusal, hasNoTrain, pack: drive.pack, key })
      );
    return () => isWanted = false;
  }, [key, library]);
  return check.key === key ? check : { world: check.pack === drive.pack ? check.world : undefined };
}
