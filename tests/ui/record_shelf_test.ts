import { deepStrictEqual } from "node:assert/strict";
import { join } from "node:path";
import { RecordShelf } from "../../ui/records/record_shelf.ts";

Deno.test("a record that cannot be read hides no other, and is not written over", async () => {
  const save = await Deno.readTextFile(join(import.meta.dirname, "../format_1/save.json"));
  const written = [];
  const shelf = new RecordShelf({
    list: () => [{ name: "autosave.json", writtenMs: 2 }, { name: "save.json", writtenMs: 1 }],
    read: (name) => name === "save.json" ? Promise.resolve(save) : Promise.reject(new Error("403")),
    write: (name) => written.push(name),
  });
  deepStrictEqual((await shelf.entries()).map(({ record }) => record.kind ?? record), [
    "it cannot be read",
    "save",
  ]);
  await shelf.replace("autosave", save);
  deepStrictEqual(written, ["autosave-2.json"]);
});

Deno.test("an autosave that is damaged between two writes is kept too", async () => {
  const save = await Deno.readTextFile(join(import.meta.dirname, "../format_1/save.json"));
  const files = new Map();
  const shelf = new RecordShelf({
    list: () => Array.from(files.keys(), (name) => ({ name, writtenMs: 0 })),
    read: (name) => Promise.resolve(files.get(name)),
    write: (name, text) => files.set(name, text),
  });
  for (let write = 0; write < 2; write++) await shelf.replace("autosave", save);
  files.set("autosave.json", "{");
  await shelf.replace("autosave", save);
  deepStrictEqual([...files], [["autosave.json", "{"], ["autosave-2.json", save]]);
});
