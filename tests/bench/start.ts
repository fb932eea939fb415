import { join } from "node:path";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { launchBrowser } from "../browser/session.ts";
import { median, report } from "./measure.ts";

/** From starting the command to the Play button, in a browser that is already open. */
export async function startToMenuMs(browser) {
  const page = await browser.newPage();
  const startMs = performance.now();
  const args = ["run", "-A", join(PRODUCT_FOLDER, "main.ts"), "play", "--no-open", "--port", "0"];
  const server = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "null" })
    .spawn();
  const { value } = await server.stdout.getReader().read();
  await page.goto(/http\S+/.exec(new TextDecoder().decode(value))[0], { waitUntil: "commit" });
  await page.locator(".menu button").first().waitFor();
  const elapsedMs = performance.now() - startMs;
  await page.close();
  server.kill();
  await server.status;
  return elapsedMs;
}

export async function benchStart() {
  const browser = await launchBrowser();
  const timesMs = [];
  for (let run = 0; run < 6; run++) timesMs.push(await startToMenuMs(browser));
  await browser.close();
  report(
    "A warm start, from the command to the menu",
    `${(median(timesMs.slice(1)) / 1000).toFixed(2)} s`,
    "2 s",
  );
}
