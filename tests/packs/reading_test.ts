import iconv from "iconv-lite";
import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { SCHEMA } from "../../packs/schema/schema.ts";
import { parseXml } from "../../packs/xml/parse_xml.ts";
import { assertClose } from "../support/close.ts";
import { assertProblem, load, mapOf, worldOf } from "../support/packs.ts";
import { alignment, serviceThrough, station, straight, train } from "../support/xml.ts";

const at = (x) => `<entity><position x="${x}"/></entity>`;
const named = (name) => `<entity name="${name}"/>`;

Deno.test("a number may be spelt in any of the accepted ways", async () => {
  const spellings = {
    "1,5": 1.5,
    "+1.5": 1.5,
    ".5": 0.5,
    "15e-1": 1.5,
    "−2": -2,
    " 3. ": 3,
    "0,500": 0.5,
    "1234,500": 1234.5,
    "1.2KM": 1200,
    "10 ft": 3.048,
    "1,5 mm": 0.0015,
  };
  const { entities } = await worldOf(Object.keys(spellings).map(at).join(""));
  assertClose(
    entities.map(({ transform }) => transform.origin[0]),
    Object.values(spellings),
    1e-12,
  );
});

Deno.test("units become SI", async () => {
  const { services: [{ consist: { cars: [{ vehicle }] } }] } = await worldOf(
    straight(900) + train({ top: "50 mph" }) + serviceThrough(["main", 100], ["main", 800]),
  );
  assertClose([vehicle.maxSpeedMps, vehicle.massKg, vehicle.traction.forcesN[0]], [
    22.352,
    30_000,
    30_000,
  ], 1e-9);
});

Deno.test("a name stays a name, whatever it looks like", async () => {
  const names = ["<b>", "__proto__", "constructor", "R&D", "a:b"];
  const body = names.map((name) =>
    `<model name="${name}"/><entity name="${name}"><model use="${name}"/></entity>${
      station(name, [name, 1])
    }`
  ).join("");
  const { entities, stations } = await worldOf(
    body +
      names.map((name, index) => alignment(`<start x="${index * 9}"/><straight length="5"/>`, name))
        .join(""),
  );
  deepStrictEqual([entities.map(({ name }) => name), stations.map(({ name }) => name)], [
    names,
    names,
  ]);
  const { diagnostics } = await load(
    '<__proto__/><constructor><b/></constructor><entity __proto__="x" toString="y"/><prototype />',
  );
  deepStrictEqual(diagnostics.map(({ severity }) => severity), Array(5).fill("warning"));
  deepStrictEqual(
    diagnostics.map(({ message }) =>
      /_*proto\w+|constructor|toString/i.exec(message)[0].toLowerCase()
    ),
    ["__proto__", "constructor", "__proto__", "tostring", "prototype"],
  );
});

Deno.test("references are spelled out once, a DOCTYPE's own entities too, and nothing is fetched", async () => {
  const doctype =
    '<!DOCTYPE file [<!-- ] > --><!ENTITY town "Brod &amp; &river;"><!ENTITY river "Lu&#x17E;nice"><!ENTITY far SYSTEM "file:///x">]>';
  const { entities } = await worldOf({
    "a.xml": doctype + mapOf(["&town;", "&amp;lt;", "&far;", "&#99999999;"].map(named).join("")),
  });
  deepStrictEqual(entities.map(({ name }) => name), [
    "Brod & Lužnice",
    "&lt;",
    "&far;",
    "&#99999999;",
  ]);
});

Deno.test("bytes that are not UTF-8 are read as Windows-1252 with a warning, unless an encoding is named", async () => {
  const bytes = (head, byte) =>
    Uint8Array.from(
      head + mapOf(named("?")),
      (character, index) =>
        character === "?" && index > head.length ? byte : character.charCodeAt(0),
    );
  const guessed = await load({ "a.xml": bytes("", 0x9e) });
  deepStrictEqual([
    guessed.railway.world.entities[0].name,
    guessed.diagnostics.map(({ line, column }) => [line, column]),
  ], ["ž", [[2, 15]]]);
  equal(
    (await worldOf({ "a.xml": bytes('<?xml version="1.0" encoding="cp1251"?>', 0xc6) })).entities[0]
      .name,
    "Ж",
  );
});

Deno.test("another program's XML is passed over with a warning, and clutter without one", async () => {
  const { diagnostics } = await load({
    "a.xml": mapOf(""),
    "project.xml": "<project><open></project>",
    "__MACOSX/._a.xml": "\0",
    ".idea/b.xml": "<",
  });
  deepStrictEqual(diagnostics.map(({ file, severity }) => [file, severity]), [[
    "project.xml",
    "warning",
  ]]);
});

/** The caret is under the `§`, which is taken out before loading. */
const MISTAKES = {
  "a tag left open": ["<entity>§<model>\n</entity>", "error", /<model> is not closed/],
  "a misspelt closing tag": ["<entity>§</entty>", "error", /Expected <\/entity>, found <\/entty>/],
  "a closing tag too many": ["<entity/>§</model>", "error", /closes nothing/],
  "a tag with no end": ['§<entity name="a"\n<entity/>', "error", /<entity> is not finished/],
  "a value with no quotes": ["<entity §name=a/>", "error", /needs quotes/],
  "curly quotes": ["<entity §name=“a”/>", "error", /not curly ones/],
  "a missing quote": ['<entity §name="a type="static"/>', "error", /name has no closing quote/],
  "an attribute twice": ['<entity name="a" §NAME="b"/>', "error", /name twice/],
  "a missing quote before others": [
    '<entity §name="a type="static"/><entity name="b > c"/>',
    "error",
    /name has no closing quote/,
  ],
  "a bad attribute after a raw <": ['<entity name="a <b" §type=c/>', "error", /type needs quotes/],
  "an attribute with no value": ["<entity §solid/>", "error", /Expected name="value".*"solid/],
  "a closing tag with no end": ["<entity>§</entity\n<entity/>", "error", /<\/entity> is not fin/],
  "a raw < in text": ["<entity>a §< b</entity>", "error", /write < as &lt;/],
  "a mistyped comment": ["§<!- a -->", "error", /Expected a tag, found "<!- a/],
  "a mistyped comment with a quote": ["§<!- it's -->", "error", /Expected a tag, found "<!- it/],
  "open CDATA": ["<entity>§<![CDATA[a</entity>", "error", /CDATA section is not closed/],
  "a second root": ["</file>§<file>", "error", /<file> stands after the end of <file>/],
  "text after the root": ["</file>\n§more<file>", "error", /found "more.*outside any element/],
  "an open comment": ["§<!-- to do", "error", /comment is not closed/],
  "a comma that could mean two things": [
    '<entity><position y="2"\n  §x="-1,500"/></entity>',
    "error",
    /-1.5 or -1500/,
  ],
  "a unit of another kind": [
    '<entity><position §x="3 kg"/></entity>',
    "error",
    /a length in m, mm.*"3 kg"/,
  ],
  "cant in bare millimetres": [
    alignment('<straight length="9" §cant="150"/>'),
    "error",
    /"100 mm"/,
  ],
  "a colour out of 255": [
    '<material name="m"><diffuse §r="255"/></material>',
    "error",
    /from 0 to 1, found "255"/,
  ],
  "a missing child": [
    "<entity><model>§<sphere/></model></entity>",
    "error",
    /<sphere> needs a <radius>/,
  ],
  "a second position": ["<entity><position/>§<position/></entity>", "error", /only one <position>/],
  "a bogie outside its car": [
    train().replace('offset="7"', '§offset="70"'),
    "error",
    /outside its car/,
  ],
  "an element as an attribute": [
    '<entity §position="1 2 3"/>',
    "warning",
    /Write it as an element/,
  ],
  "a misspelt element": ["<entity>§<Colider/></entity>", "warning", /Did you mean <collider>/],
  "stray text": ["§<entity>oops</entity>", "warning", /"oops" in <entity> is ignored/],
  "a path that leaves the pack": [
    '<mesh name="m" §src="a/../../b.obj"/>',
    "error",
    /leaves the pack/,
  ],
  "a path on the network": [
    '<mesh name="m" §src="https://meshes.example/b.obj"/>',
    "error",
    /leaves the pack/,
  ],
};

for (const [name, [marked, severity, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one ${severity} at its place, with any line ends`, async () => {
    const before = mapOf(marked).split("§")[0].split("\n");
    for (const end of ["\n", "\r\n", "\r"]) {
      const { line, column } = await assertProblem(
        { "a.xml": mapOf(marked).replace("§", "").replaceAll("\n", end) },
        severity,
        pattern,
      );
      deepStrictEqual([line, column], [before.length, before.at(-1).length + 1]);
    }
  });
}

const chain = (count, link) =>
  Array.from({ length: count }, (_, index) => link(`n${index}`, `n${index + 1}`)).join("");
const CUBE = '<box><size x="1" y="1" z="1"/></box>';

const LIMITS_PASSED = {
  "very deep nesting": ["<a>".repeat(60_000), /nested more than 100 deep/],
  "deep nesting": ["<entity>".repeat(200) + "</entity>".repeat(200), /nested more than 100 deep/],
  "entity expansion": [{
    "a.xml": `<!DOCTYPE file [${chain(30, (a, b) => `<!ENTITY ${a} "&${b};&${b};">`)}]>${
      mapOf(named("&n0;"))
    }`,
  }, /limit of 1,000,000 characters/],
  "a use that doubles": [
    chain(60, (a, b) => `<model name="${a}"><model use="${b}"/><model use="${b}"/></model>`) +
    `<model name="n60">${CUBE}</model>`,
    /shapes, and the limit is 2,000,000|100 deep/,
  ],
  "scenery that doubles": [
    chain(
      40,
      (a, b) => `<scenery name="${a}"><scenery use="${b}"/><scenery use="${b}"/></scenery>`,
    ) + '<scenery name="n40"><every distance="99"/></scenery>',
    /the limit is 500/,
  ],
  "a long chain of use": [
    chain(20_000, (a, b) => `<material name="${a}" use="${b}"/>`) + '<material name="n20000"/>',
    /more than 100 deep/,
  ],
  "repeated shapes": [
    `<model name="m"><repeat count="1e9"><step/>${CUBE}</repeat></model>`,
    /1,000,000,000 shapes/,
  ],
  "repeated entities": [
    '<repeat count="1e6"><step/><repeat count="1e6"><step/></repeat></repeat>',
    /limit of 1,000,000 entities/,
  ],
  "a long rail": [straight(1.1e7), /11,000 km long, and the limit is 10,000 km/],
  "a rail that coils": [
    alignment('<curve radius="0.01" turn="left" length="1e6"/>'),
    /bends more than one rail can/,
  ],
  "a long train": [train({ cars: 1001 }), /1,001 cars, and the limit is 1,000/],
};

for (const [name, [files, pattern]] of Object.entries(LIMITS_PASSED)) {
  Deno.test(`${name} is refused by its limit`, async () => {
    const { diagnostics, railway } = await load(files);
    ok(!railway);
    match(diagnostics[0].message, pattern);
  });
}

Deno.test("past the limit of problems the rest are counted, and an error among them still counts", async () => {
  const { diagnostics, railway } = await load("<what/>".repeat(10_050) + at("x"));
  deepStrictEqual([diagnostics.length, railway], [10_001, undefined]);
  match(diagnostics.at(-1).message, /Bad x.*one of 51 more/);
});

Deno.test("no element has a field that the reader keeps for itself, or one field twice", () => {
  for (const { attributes, children } of Object.values(SCHEMA)) {
    const fields = [
      "element",
      "source",
      "sourceOffset",
      "broken",
      ...Object.keys(attributes),
      ...Object.keys(children),
    ];
    deepStrictEqual([...new Set(fields)], fields);
  }
});

Deno.test("instructions, XML 1.1's line ends, a closing Ctrl-Z and an entity in a comment change nothing", async () => {
  const prolog =
    '<?xml version="1.1"?><!DOCTYPE file [<!-- <!ENTITY w "9"> --><!ENTITY w "1"><!ENTITY w "8">]>';
  const { entities } = await worldOf({
    "a.xml": `${prolog}<file\u0085type="map"><?editor don't ?>${at("&w;")}</file>\x1a`,
  });
  equal(entities[0].transform.origin[0], 1);
});

const nameIn = async (bytes) => (await load({ "a.xml": bytes })).railway.world.entities[0].name;
const declaring = (label, name) => `<?xml version="1.0" encoding="${label}"?>${mapOf(named(name))}`;

Deno.test("a declared encoding is known by its Windows name, and Latin-1 has Windows's quotes", async () => {
  for (
    const [label, encoding, name] of [["cp932", "cp932", "駅"], ["IBM850", "cp850", "Øst"], [
      "ISO-8859-1",
      "cp1252",
      "l’Est",
    ]]
  ) {
    equal(await nameIn(iconv.encode(declaring(label, name), encoding)), name);
  }
});

Deno.test("valid UTF-8 is read as that, however few its accents and whatever it declares", async () => {
  const english = "the end of the line and the start of the other ".repeat(20);
  for (const text of [mapOf(named(`${english}é`)), declaring("windows-1250", "é")]) {
    match(await nameIn(new TextEncoder().encode(text)), /(^| )é$/);
  }
});

Deno.test("a file that Notepad saved as ANSI is read by its words, though it still declares UTF-8", async () => {
  const NAMES = {
    cp1252: ["Nørreport", "Peñón", "Châtelet", "Liège", "© 2004", "£5"],
    cp1251: ["Площадь Революции"],
    cp932: ["海岸通り"],
    cp949: ["서울역"],
    cp950: ["臺北車站"],
    gbk: ["人民广场"],
  };
  for (const [encoding, names] of Object.entries(NAMES)) {
    for (const name of names) {
      equal(await nameIn(iconv.encode(declaring("UTF-8", name), encoding)), name);
    }
  }
});

Deno.test("ISO-2022-JP is read as that, though its bytes are all ASCII", async () => {
  equal(await nameIn(declaring("ISO-2022-JP", "\x1b$B1X\x1b(B")), "駅");
});

Deno.test("a mistake is found though every element of a run has it", () => {
  for (const wrong of ['<b x="1" x="2"/>', '<b x="1" y/>', '<b x="1"><c/></d>', '<b x="1/>']) {
    equal(parseXml(`<a>${wrong.repeat(5)}</a>`).faults[0]?.offset >= 3, true, wrong);
  }
  equal(parseXml("<a><b/></a>".repeat(2)).faults[0].offset, 11);
});

Deno.test("a declaration counts after blank lines", async () => {
  equal(await nameIn(iconv.encode(`\n\n${declaring("cp1250", "Říčany")}`, "cp1250")), "Říčany");
});

Deno.test("a raw & in text, an odd space or none between attributes, and mixed case in tags change nothing", async () => {
  const { entities } = await worldOf(
    '<Entity\u00a0name="İ&D"type="static"><position x="1"y="2"/></entitY><!-- <a & -->',
  );
  deepStrictEqual([entities[0].name, entities[0].transform.origin], ["İ&D", [1, 2, 0]]);
  equal(parseXml("<a>R&D</a>").root.text, "R&D");
});

Deno.test("a document that is cut short or has one character wrong has a fault within it, or else a root", () => {
  const whole = `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e "1">]>
<a><b x="1 > <" y='&e;'/> text <?p i?><C><![CDATA[<d>]]><!-- <e> --></c ></a>`;
  deepStrictEqual(parseXml(whole).faults, []);
  for (let at = 0; at < whole.length; at++) {
    ok(parseXml(whole.slice(0, at)).faults[0]?.offset <= at, whole.slice(0, at));
    for (const wrong of ["", ...`<>/"'=!?& `]) {
      const text = whole.slice(0, at) + wrong + whole.slice(at + 1);
      const { root, faults: [fault] } = parseXml(text);
      ok(fault ? fault.offset >= 0 && fault.offset < text.length : root, text);
    }
  }
});

Deno.test("each mistake in a file's markup is reported once, in one pass", async () => {
  const { diagnostics } = await load([
    "<entity name=a><position x=1 y=2/></entity>",
    "<entity><model></entity>",
    "<entity></entty>",
    "</model>",
    '<entity name="a" name="b"/>',
  ].join("\n"));
  deepStrictEqual(
    diagnostics.map(({ line, column }) => `${line}:${column}`),
    ["2:9", "2:26", "3:9", "4:9", "5:1", "6:18"],
  );
});

Deno.test("of several elements that the file leaves open, the innermost is named", () => {
  const { faults: [fault] } = parseXml("<a>\n<b><c/><d>");
  deepStrictEqual([fault.offset, fault.message.slice(0, 17)], [11, "<d> is not closed"]);
});
