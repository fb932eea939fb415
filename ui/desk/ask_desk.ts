export const CONFLICT = 409;

/** Asks the desk's server. It rejects with a message that is fit to show. */
export async function askDesk(address: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(address, request).catch(() => undefined);
  if (!response) throw new Error("The music command has stopped, so files cannot be read or saved");
  if (!response.ok && response.status !== CONFLICT) throw new Error(await response.text());
  return response;
}
