import type { JSX } from "preact";
import { t } from "../text/t.ts";
import { Dialog } from "../widgets/dialog.tsx";

export interface DialogSpec<Parts> {
  readonly title: string;
  /** A narrow list of choices, one of which closes it. */
  readonly isMenu?: boolean;
  /** Its body is the whole of it, `<dialog>` and all. */
  readonly isBare?: boolean;
  readonly Body: (parts: Parts) => JSX.Element;
}

interface Props<Name extends string, Parts> {
  readonly stack: { readonly top: Name | undefined; close(): void };
  readonly specs: Readonly<Record<Name, DialogSpec<Parts>>>;
  /** Each body takes those that it needs. */
  readonly parts: Parts;
}

export function TopDialog<Name extends string, Parts extends object>(
  { stack, specs, parts }: Props<Name, Parts>,
): JSX.Element | null {
  const name = stack.top;
  if (name === undefined) return null;
  const { title, isMenu, isBare, Body }: DialogSpec<Parts> = specs[name];
  if (isBare) return <Body {...parts} />;
  return (
    <Dialog key={name} title={t(title)} isMenu={isMenu} onClose={() => stack.close()}>
      <Body {...parts} />
    </Dialog>
  );
}
