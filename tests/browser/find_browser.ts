import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function exists(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

export function onPath(...commands: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(exists);
}

function installedBrowser(): string | undefined {
  const windowsFolders = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) =>
    Deno.env.get(name) ?? []
  );
  return onPath(...COMMANDS) ?? [
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.map((folder) =>
      join(folder, "Google", "Chrome", "Application", "chrome.exe")
    ),
    chromium.executablePath(),
  ].find(exists);
}

async function runShown(command: string, ...args: string[]): Promise<void> {
  console.error(`Running ${command} ${args.join(" ")}`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await new Deno.Command(command, { args, env, stdout: "inherit", stderr: "inherit" }).output();
}

/** Does nothing but as root on Debian. */
export async function aptInstall(...packages: string[]): Promise<void> {
  if (Deno.uid() !== 0 || !exists("/etc/debian_version")) return;
  await runShown("apt-get", "update", "-qq");
  await runShown("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

async function installBrowser(): Promise<void> {
  await aptInstall("chromium", "fonts-dejavu-core");
  if (installedBrowser()) return;
  await runShown(Deno.execPath(), "run", "-A", "npm:playwright-core", "install", "chromium");
}

/** Chromium or Chrome: the one named by THIRDRAIL_BROWSER, or one that is here, or one newly installed. */
export async function findBrowser(): Promise<string> {
  const chosen = Deno.env.get("THIRDRAIL_BROWSER");
  if (chosen && !exists(chosen)) {
    throw new Error(`THIRDRAIL_BROWSER names ${chosen}, which is not a file`);
  }
  if (!chosen && !installedBrowser()) await installBrowser();
  const found = chosen || installedBrowser();
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome, and none could be installed. Set THIRDRAIL_BROWSER to one.",
  );
}
