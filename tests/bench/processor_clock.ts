/** The milliseconds for which all of a process's threads have run. */
function runMs(id) {
  const threadMs = ({ name }) =>
    parseInt(Deno.readTextFileSync(`/proc/${id}/task/${name}/schedstat`)) / 1e6;
  return Deno.readDirSync(`/proc/${id}/task`).reduce((sum, thread) => sum + threadMs(thread), 0);
}

/** Gives a clock, in milliseconds, of the processor time of a browser's pages and graphics, on Linux. */
export async function processorClock(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const watched = processInfo.filter(({ type }) => /renderer|gpu/i.test(type));
  return () => watched.reduce((sum, { id }) => sum + runMs(id), 0);
}
