/** The names of the cameras. It has a front door of its own, so that the menu need not load the renderer to know them. */
export const PLAYER_CAMERAS = ["cab", "headOut", "seat", "chase", "trackside", "free"] as const;

/** `foot` is the player's own eyes, in place of `cab`, while they are not in one. `nose` rides just ahead of the train, with no cab around it. `wreck` circles it, and does not tumble with it. */
export type CameraMode = (typeof PLAYER_CAMERAS)[number] | "foot" | "nose" | "wreck";
