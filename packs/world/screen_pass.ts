/** A pack's own GLSL, which is run for every pixel of the finished picture. */
export interface ScreenPass {
  readonly colour: string;
  /** An expression: the pass is skipped while it is 0. */
  readonly when?: string;
  /** Each is a `float` in the GLSL, whose value is an expression. */
  readonly parameters: readonly { readonly name: string; readonly value: string }[];
  readonly file: string;
}
