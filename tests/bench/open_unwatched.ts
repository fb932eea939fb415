import puppeteer from "puppeteer-core";
import { startServer } from "../../host/server/start_server.ts";
import { findBrowser } from "../browser/find_browser.ts";
import { drawNothing, FLAGS } from "../browser/session.ts";

/** Runs in the page, and says whether it was there to be pressed. */
function pressButton(name) {
  const button = [...document.querySelectorAll("button:enabled")].findLast((button) =>
    button.textContent.trim() === name && button.checkVisibility()
  );
  button?.click();
  return button !== undefined;
}

/**
 * A held game whose requests nobody watches. Playwright has the page keep up to 200 MB of all that it
 * sends and fetches, which would be counted as the game's memory.
 */
export async function openUnwatched(query) {
  const home = await Deno.makeTempDir();
  Deno.env.set("THIRDRAIL_HOME", home);
  const server = await startServer({ port: 0 });
  const browser = await puppeteer.launch({
    executablePath: await findBrowser(),
    args: [...FLAGS, "--no-sandbox", "--lang=en-GB", "--autoplay-policy=no-user-gesture-required"],
    networkEnabled: false,
    defaultViewport: { width: 320, height: 200 },
    protocolTimeout: 600_000,
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(60_000);
  await page.evaluateOnNewDocument(drawNothing);
  await page.goto(server.address + query);
  const hold = () => page.evaluate(() => thirdrail.ready.then(() => thirdrail.hold()));
  await hold();
  return {
    page,
    hold,
    // A handle on a button would keep it, and through it the whole stage, alive.
    click: (name) => page.waitForFunction(pressButton, {}, name),
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.stop();
      Deno.env.delete("THIRDRAIL_HOME");
      await Deno.remove(home, { recursive: true });
    },
  };
}
