import { join } from "node:path";
import { startStudio } from "../../host/studio/start_studio.ts";
import { openGame } from "./session.ts";

/** The studio on a folder. `ready` waits until the folder's present state is on screen. */
export async function openStudio(folder, options = {}) {
  const game = await openGame({
    query: "?quality=low",
    width: 1200,
    height: 640,
    serve: () => startStudio(folder, 0),
    ...options,
  });
  const { page } = game;
  await game.ready();
  const idle = async () => {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await game.ready();
  };
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return Object.assign(game, {
    read: (path) => Deno.readTextFileSync(join(folder, path)),
    write: (path, text) => Deno.writeTextFileSync(join(folder, path), text),
    idle,
    async add(label, name) {
      const panel = page.getByRole("region", { name: "Add" });
      await panel.getByRole("button", { name: label, exact: true }).click();
      if (name !== undefined) {
        await panel.getByLabel("Name").fill(name);
        await game.press("Enter");
      }
      await idle();
    },
    async goTo(metres) {
      await page.getByLabel("Metres along the rail").fill(`${metres}`);
      await game.press("Enter");
    },
    async drag(locator, rightPx, downPx) {
      const [x, y] = await middleOf(locator);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + rightPx, y + downPx, { steps: 2 });
      await page.mouse.up();
      await idle();
    },
  });
}
