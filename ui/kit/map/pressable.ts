import type { JSX } from "preact";

/** Lets a shape be pressed by pointer and by keyboard. */
export function pressable(label: string, press: () => void): JSX.IntrinsicElements["g"] {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      // Space would otherwise go on to the emergency brake.
      event.stopPropagation();
      if (!event.repeat) press();
    },
  };
}
