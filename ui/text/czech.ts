export const CZECH: Readonly<Record<string, string>> = {};
