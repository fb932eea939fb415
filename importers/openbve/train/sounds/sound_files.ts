/**
 * A train's recordings: their paths in the download, by the section and key that sound.cfg has for each,
 * in lower case and without spaces. So `run.0`, `door.openleft` and `mastercontroller.up`.
 */
export type SoundFiles = ReadonlyMap<string, string>;
