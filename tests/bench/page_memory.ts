/** What the browser's processes hold, in bytes, on Linux. The graphics process holds what a card otherwise would. */
export async function pageMemory(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const heldBy = (kind) =>
    processInfo.filter(({ type }) => kind.test(type))
      .map(({ id }) =>
        1024 * Number(/RssAnon:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${id}/status`))[1])
      )
      .reduce((sum, part) => sum + part, 0);
  return { pageBytes: heldBy(/renderer/i), graphicsBytes: heldBy(/gpu/i) };
}
