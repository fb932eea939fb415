import { ImportError } from "../../importers/openbve/mod.ts";
import { FileError } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";

/** What an importer refuses, or cannot read, is a problem with the input. */
export async function asInputErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const isOfInput = error instanceof ImportError || error instanceof FileError;
    throw isOfInput ? new InputError(error.reason) : error;
  }
}
