/** The colours that commuters have and wear. One that is listed twice is twice as common. */
import type { Vector } from "../../../geometry/mod.ts";
import { linearColour } from "../../light/linear_colour.ts";

function palette(hexes: string): readonly Vector[] {
  return hexes.split(" ").map((hex) => {
    const partAt = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
    return linearColour([partAt(0), partAt(2), partAt(4)]);
  });
}

export const PALETTES = {
  /** From the palest. */
  skin: palette("e9c2ab e2b69c dfb193 d8a888 d0a07c c28f6b b07f5c 9a6b4d 855a42 704a37"),
  fairHair: palette("1c1613 30221a 46301f 46301f 5e4128 7a5836 94744a ab8f62 6e3a1f"),
  darkHair: palette("161312 161312 1f1815 2b1e17"),
  greyHair: palette("54514e 716e6a 8d8a85 aaa7a1"),
  fairEyes: palette("4a6f8f 5f7f94 56694a 6b5330 4a2f1b"),
  darkEyes: palette("3d2515 2e1c12 52341b"),
  coat: palette("232427 232427 252e42 3b3d42 55575c a07e55 8a7458 4a5040 5a2a2e b7ab95 33465c"),
  suit: palette("222a3d 2d2f34 45484f 2f3d58 5b5e63 4b4036"),
  casual: palette(
    "232427 28334a 3f5670 4c5741 6e3032 8c8f93 a9762f 2f5a5c 6a4a36 c4bba9 9a4a32 5c4f6b 3a3d42 7f93a6 a63a34",
  ),
  shirt: palette("dedcd6 dedcd6 b9c8da c9c2b4 2a2b2e 7d8288 c7a9a5"),
  accent: palette("7c2a2e a9803a 34506e 77797d c9bfae 3e5a4a 9c5a3c 2b2c30 a8787e"),
  denim: palette("27344c 31456a 465f85 6480a3 26282d"),
  trousers: palette("202125 2f3136 484a4f 252c3d 8d7c60 4b4d3f"),
  stockings: palette("1d1b1c 1d1b1c 3a302e"),
  leather: palette("1b1a1a 1b1a1a 3d281b 63401f"),
  trainers: palette("d8d6d0 d8d6d0 26272a 6c7076 2e3a55"),
  frames: palette("161616 161616 3a2416 8a7a5c"),
  uniform: palette("1f2a44 b9c8da 8c2a2a"),
} as const;
