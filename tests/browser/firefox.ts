/** Stock Firefox, which Puppeteer can drive and Playwright cannot. On Linux it draws WebGL only on a display. */
import puppeteer from "puppeteer-core";
import { startServer } from "../../host/server/start_server.ts";
import { aptInstall, onPath } from "./find_browser.ts";
import { drawNothing } from "./session.ts";

const needsDisplay = Deno.build.os === "linux" && !Deno.env.get("DISPLAY");

/** Nothing, if it is not here and cannot be installed. */
export async function findFirefox() {
  const find = () =>
    needsDisplay && !onPath("Xvfb") ? undefined : onPath("firefox-esr", "firefox", "firefox.exe");
  if (!find()) await aptInstall("firefox-esr", "xvfb", "libgl1", "libegl1", "libgl1-mesa-dri");
  return find();
}

async function startDisplay() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"];
  const server = new Deno.Command("Xvfb", { args, stdout: "piped", stderr: "null" }).spawn();
  const reader = server.stdout.getReader();
  const number = new TextDecoder().decode((await reader.read()).value).trim();
  const stop = () => Promise.all([server.kill(), server.status, reader.cancel()]);
  return { env: { DISPLAY: `:${number}` }, stop };
}

export async function openInFirefox(
  { query = "", width = 640, height = 400, isBlind, serve } = {},
) {
  const home = await Deno.makeTempDir();
  Deno.env.set("THIRDRAIL_HOME", home);
  const executablePath = await findFirefox();
  const [server, display] = await Promise.all([
    serve?.() ?? startServer({ port: 0 }),
    needsDisplay && startDisplay(),
  ]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: !display,
    env: { ...Deno.env.toObject(), ...display?.env },
    extraPrefsFirefox: { "webgl.force-enabled": true },
    defaultViewport: { width, height },
  });
  const [page] = await browser.pages();
  const errors = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  if (isBlind) await page.evaluateOnNewDocument(drawNothing);
  await page.goto(server.address + query);
  return {
    page,
    server,
    errors,
    async [Symbol.asyncDispose]() {
      await browser.close();
      await Promise.all([server.stop(), display && display.stop()]);
      Deno.env.delete("THIRDRAIL_HOME");
      await Deno.remove(home, { recursive: true });
    },
  };
}
