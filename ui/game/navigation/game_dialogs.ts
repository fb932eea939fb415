import type { DialogStack } from "../../kit/state/dialog_stack.ts";

/** Those that the game has beside a drive's. */
export type GameDialog = "play" | "saved" | "how-to-play" | "packs" | "city" | "about";

export type GameDialogs = DialogStack<GameDialog>;
