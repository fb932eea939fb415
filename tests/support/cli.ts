import { join } from "node:path";
import { PRODUCT_FOLDER } from "../../host/product.ts";

/** Runs the command line as a user would, with the test's home folder, or else one that does not exist. */
export async function cli(...args) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", join(PRODUCT_FOLDER, "main.ts"), ...args.map(String)],
    env: {
      NO_COLOR: "1",
      THIRDRAIL_HOME: Deno.env.get("THIRDRAIL_HOME") ?? join(PRODUCT_FOLDER, "no-such-home"),
    },
  }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err, json: () => JSON.parse(out) };
}
