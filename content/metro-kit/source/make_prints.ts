/**
 * Prints the posters and signs of `prints/` to `textures/`, so that they are lettered alike on every
 * machine and are fetched only as they are neared. Run it with `deno run -A`; `THIRDRAIL_BROWSER` names a Chromium.
 */
import { chromium } from "playwright-core";
import { pathOf } from "./textures/surface.ts";

const PRINTS = new URL("prints/", import.meta.url);
const FONT = new URL(import.meta.resolve("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"));
const STYLE = `<style>
  @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${Deno.readFileSync(FONT).toBase64()}) }
  body { margin: 0; font-family: Inter }
</style>`;

await using browser = await chromium.launch({ executablePath: Deno.env.get("THIRDRAIL_BROWSER"), args: ["--disable-lcd-text"] });
const page = await browser.newPage();
for (const { name } of Deno.readDirSync(PRINTS)) {
  await page.setContent(STYLE + Deno.readTextFileSync(new URL(name, PRINTS)));
  await page.evaluate(() => document.fonts.ready);
  const picture = await page.locator("svg").screenshot({ type: "jpeg", quality: 88 });
  Deno.writeFileSync(pathOf(name.replace(/svg$/, "jpg")), picture);
}
