/** What a gamepad does in a menu. */
export type MenuMove = "up" | "down" | "left" | "right" | "choose";

const FOCUSABLE = ":is(button, select, input, [tabindex='0']):not(:disabled)";

/** A shape on the map has no `click`. */
function press(control: Element): void {
  if (control instanceof HTMLElement) control.click();
  else control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function adjust(control: HTMLSelectElement | HTMLInputElement, way: number): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
  } else control.stepUp(way);
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}

/** Scrolls by half a page if the next control lies further off than that, or behind, so that no text is skipped. Says whether it did. */
function scrollTowards(root: Element, next: Element | undefined, way: number): boolean {
  const page = root.getBoundingClientRect();
  const control = next?.getBoundingClientRect();
  const beyondPx = !control
    ? Infinity
    : way > 0
    ? control.bottom - page.bottom
    : page.top - control.top;
  if (beyondPx < page.height / 2) return false;
  const fromPx = root.scrollTop;
  root.scrollBy(0, (way * page.height) / 2);
  return root.scrollTop !== fromPx;
}

/** Works the menu in `root`: up and down go from control to control, and left and right change one that has a value. */
export function navigateMenu(root: Element, move: MenuMove): void {
  const controls = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) =>
    control.checkVisibility()
  );
  const focused = controls.find((control) => control === document.activeElement);
  const way = move === "up" || move === "left" ? -1 : 1;
  const hasValue = focused instanceof HTMLSelectElement ||
    (focused instanceof HTMLInputElement && focused.type === "range");
  if (hasValue && move !== "up" && move !== "down") adjust(focused, way);
  else if (focused && move === "choose") press(focused);
  else if (!focused || !scrollTowards(root, controls[controls.indexOf(focused) + way], way)) {
    const next = controls.at(focused ? (controls.indexOf(focused) + way) % controls.length : 0);
    next?.focus({ focusVisible: true } as FocusOptions);
    next?.scrollIntoView({ block: "nearest" });
  }
}
