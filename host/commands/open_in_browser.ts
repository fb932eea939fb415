import open from "open";

export async function openInBrowser(address: string): Promise<void> {
  await open(address).catch(() =>
    console.error("No browser could be started: open that address in one.")
  );
}
