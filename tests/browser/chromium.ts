import { join } from "node:path";
import { chromium } from "playwright-core";
import { findPrograms, isFile, runShown } from "../support/programs.ts";

/** Software rendering, so that results are the same with and without a graphics card. */
export const SOFTWARE_GL = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
];

/**
 * Pages are composited without the software graphics card. They live too briefly to repay the last
 * tier of compiling, and no test minds a pause for collecting garbage.
 */
const THRIFT = [
  "--disable-gpu-compositing",
  "--js-flags=--max-opt=2 --liftoff-only --single-threaded-gc --no-incremental-marking --min-semi-space-size=16",
];

/** Off the `PATH`. The last is where Playwright installs its own. */
function usualPlaces() {
  const windowsFolders = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) =>
    Deno.env.get(name) ?? []
  );
  return [
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.map((folder) =>
      join(folder, "Google", "Chrome", "Application", "chrome.exe")
    ),
    chromium.executablePath(),
  ];
}

/** The one that `THIRDRAIL_BROWSER` names, or else the first of these programs that can be had, or else any. */
async function findChromium(...names) {
  const chosen = Deno.env.get("THIRDRAIL_BROWSER");
  if (chosen && !isFile(chosen)) {
    throw new Error(`THIRDRAIL_BROWSER names ${chosen}, which is not a file`);
  }
  if (chosen) return chosen;
  for (const name of names) {
    const [found] = await findPrograms(name);
    if (found) return found;
  }
  if (!usualPlaces().some(isFile)) {
    await runShown(Deno.execPath(), "run", "-A", "npm:playwright-core", "install", "chromium");
  }
  const found = usualPlaces().find(isFile);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome, and none could be installed. Set THIRDRAIL_BROWSER to one.",
  );
}

/** The headless shell has no window to build for each page. */
export const findTestChromium = () => findChromium("headlessShell", "chromium");

/** The whole browser, as a player has it: for benchmarks and screenshots. */
export async function launchChromium(flags = SOFTWARE_GL) {
  return await chromium.launch({ executablePath: await findChromium("chromium"), args: flags });
}

/** The other OpenGL stack that needs no graphics card: Mesa's llvmpipe, on Linux. */
export async function launchChromiumOnMesa() {
  return await chromium.launch({
    executablePath: await findTestChromium(),
    args: [
      "--use-gl=angle",
      "--use-angle=gl-egl",
      "--ignore-gpu-blocklist",
      "--enable-gpu",
      "--disable-gpu-compositing",
      "--disable-gpu-watchdog",
    ],
    env: { ...Deno.env.toObject(), EGL_PLATFORM: "surfaceless" },
  });
}

export async function launchTestChromium(flags = THRIFT) {
  const args = [...SOFTWARE_GL, ...flags];
  return await chromium.launch({ executablePath: await findTestChromium(), args });
}

let shared;

/** One for all the tests of a process. Each of its pages has storage of its own. */
export const sharedChromium = () => shared ??= launchTestChromium();

Deno.test.afterAll(async () => await (await shared)?.close());
