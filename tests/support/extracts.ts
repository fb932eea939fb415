/** Small OpenStreetMap extracts, written in each format from one list of elements. */
import { Buffer } from "node:buffer";
import { zlibSync } from "fflate";
import { PbfWriter } from "pbf";

export const TASK = { signal: new AbortController().signal, report() {} };

/** It comes in small chunks, as a stream may. */
export function fileOf(content, name = "city.osm", chunkBytes = 65_536) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return {
    name,
    sizeBytes: bytes.length,
    *chunks() {
      for (let at = 0; at < bytes.length; at += chunkBytes) {
        yield bytes.subarray(at, at + chunkBytes);
      }
    },
  };
}

/** Elements are as Overpass gives them. */
export function asJson(elements) {
  return JSON.stringify({ version: 0.6, elements });
}

export function asXml(elements) {
  const escaped = (text) => String(text).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const rows = elements.map(({ type, id, lat, lon, nodes = [], members = [], tags = {} }) =>
    [
      `<${type} id="${id}"${lat === undefined ? "" : ` lat="${lat}" lon="${lon}"`}>`,
      ...nodes.map((ref) => `<nd ref="${ref}"/>`),
      ...members.map(({ type, ref, role }) =>
        `<member type="${type}" ref="${ref}" role="${role}"/>`
      ),
      ...Object.entries(tags).map(([key, value]) => `<tag k="${key}" v="${escaped(value)}"/>`),
      `</${type}>\n`,
    ].join("")
  );
  return `<osm version="0.6">\n${rows.join("")}</osm>`;
}

function message(write) {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

const deltas = (values) => values.map((value, index) => value - (values[index - 1] ?? 0));

function primitiveBlock(elements, isDense) {
  const strings = new Map([["", 0]]);
  const idOf = (text) => strings.get(text) ?? strings.set(text, strings.size).get(text);
  const units = (degrees) => Math.round(degrees * 1e7);
  const writeDense = (out) => {
    out.writePackedSVarint(1, deltas(elements.map(({ id }) => id)));
    out.writePackedSVarint(8, deltas(elements.map(({ lat }) => units(lat))));
    out.writePackedSVarint(9, deltas(elements.map(({ lon }) => units(lon))));
    out.writePackedVarint(
      10,
      elements.flatMap(({ tags = {} }) => [...Object.entries(tags).flat().map(idOf), 0]),
    );
  };
  const writeOne = ({ type, id, lat, lon, nodes, members, tags = {} }, out) => {
    out[type === "node" ? "writeSVarintField" : "writeVarintField"](1, id);
    out.writePackedVarint(2, Object.keys(tags).map(idOf));
    out.writePackedVarint(3, Object.values(tags).map(idOf));
    if (type === "node") {
      out.writeSVarintField(8, units(lat));
      out.writeSVarintField(9, units(lon));
    } else if (type === "way") out.writePackedSVarint(8, deltas(nodes));
    else {
      out.writePackedVarint(8, members.map(({ role }) => idOf(role)));
      out.writePackedSVarint(9, deltas(members.map(({ ref }) => ref)));
      out.writePackedVarint(
        10,
        members.map(({ type }) => ["node", "way", "relation"].indexOf(type)),
      );
    }
  };
  const field = { node: 1, way: 3, relation: 4 }[elements[0].type];
  const group = message((out) => {
    if (field === 1 && isDense) out.writeBytesField(2, message(writeDense));
    else for (const element of elements) out.writeMessage(field, writeOne, element);
  });
  return message((out) => {
    const table = message((out) => strings.keys().forEach((text) => out.writeStringField(1, text)));
    out.writeBytesField(1, table);
    out.writeBytesField(2, group);
  });
}

/** By `fileformat.proto` and `osmformat.proto`. A plain one has no dense nodes and no compression. */
export function asPbf(elements, { isPlain = false, feature = "OsmSchema-V0.6" } = {}) {
  const framed = (type, data) => {
    const blob = message((out) => {
      if (isPlain) return out.writeBytesField(1, data);
      out.writeVarintField(2, data.length);
      out.writeBytesField(3, zlibSync(data));
    });
    const header = message((out) => {
      out.writeStringField(1, type);
      out.writeVarintField(3, blob.length);
    });
    return [Uint8Array.of(0, 0, 0, header.length), header, blob];
  };
  const blocks = [];
  for (const element of elements) {
    const last = blocks.at(-1);
    if (last?.[0].type === element.type && last.length < 8000) last.push(element);
    else blocks.push([element]);
  }
  return Buffer.concat([
    ...framed("OSMHeader", message((out) => out.writeStringField(4, feature))),
    ...blocks.flatMap((block) => framed("OSMData", primitiveBlock(block, !isPlain))),
  ]);
}
