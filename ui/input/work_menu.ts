/** What a gamepad does in a menu. */
export type MenuMove = "up" | "down" | "left" | "right" | "choose";

const FOCUSABLE = ":is(button, select, input, [tabindex='0']):not(:disabled)";

function adjust(control: HTMLSelectElement | HTMLInputElement, way: number): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
  } else control.stepUp(way);
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}

/** Works the menu in `root`: up and down go from control to control, and left and right change one that has a value. */
export function workMenu(root: Element, move: MenuMove): void {
  const controls = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) =>
    control.checkVisibility()
  );
  const focused = controls.find((control) => control === document.activeElement);
  const way = move === "up" || move === "left" ? -1 : 1;
  const hasValue = focused instanceof HTMLSelectElement ||
    (focused instanceof HTMLInputElement && focused.type === "range");
  if (hasValue && move !== "up" && move !== "down") adjust(focused, way);
  else if (focused && move === "choose") focused.click();
  else {
    const next = controls.at(focused ? (controls.indexOf(focused) + way) % controls.length : 0);
    next?.focus({ focusVisible: true } as FocusOptions);
    next?.scrollIntoView({ block: "nearest" });
  }
}
