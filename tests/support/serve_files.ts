/** Until it is disposed of, `fetch` answers for the files of the pack "test" from memory, and notes each in `asked`. */
export function serveFiles(files) {
  const real = globalThis.fetch;
  const asked = [];
  globalThis.fetch = (address) => {
    const path = decodeURIComponent(address.replace("worlds/test/files/test/", ""));
    asked.push(path);
    return Promise.resolve(new Response(files[path], { status: path in files ? 200 : 404 }));
  };
  return { asked, [Symbol.dispose]: () => globalThis.fetch = real };
}
