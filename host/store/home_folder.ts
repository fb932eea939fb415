import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where installed packs and settings are kept. It may not exist yet. */
export function homeFolder(): string {
  return resolve(Deno.env.get("THIRDRAIL_HOME") || envPaths("thirdrail", { suffix: "" }).data);
}
