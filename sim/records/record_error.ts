/** Why a save or a replay cannot be used. Its message follows "Cannot use FILE: ". */
export class RecordError extends Error {
  override readonly name = "RecordError";
}
