/** Reads one file through the CSV parser, with its default options, and does nothing with the rows. */
import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";
import { parse } from "csv-parse";

await finished(createReadStream(Deno.args[0]).pipe(parse()).resume());
