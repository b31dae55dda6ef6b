import { expect, test } from "vitest";
import { readClassList } from "./class-list.ts";
import { encodingOf } from "./decode-list.ts";
import { namePupils } from "./pupil-names.ts";

const namesIn = (text, familyFirst) =>
  namePupils(readClassList(text, familyFirst), []).pupils.map(({ name }) => name);

test.each([
  "Ann Smith\nBo van Dijk\nÉva Ötvös",
  "\ufeff 1. Ann  Smith \r\n\r\n2) Bo\u00a0van Dijk\r3. E\u0301va Ötvös\r\n",
  "Smith, Ann\nvan Dijk, Bo\nÖtvös, Éva",
  'Name\n"Smith, Ann"\nvan Dijk, Bo\nÉva Ötvös',
  "Ann Smith, Bo van Dijk, Éva Ötvös",
  "Ann\tSmith\t2019-01-02\nBo\tvan Dijk\t2019-03-04\nÉva\tÖtvös\t2019-05-06",
  "Pupils;;\n;;\nNo.;Last name;First name\n1;Smith;Ann\n2;van Dijk;Bo\n3;Ötvös;Éva\nTotal;3;",
  'sep=,\n"Given_Name","Surname","Notes"\nAnn,Smith,"two\nlines, ""quoted"""\nBo,van Dijk,\nÉva,Ötvös,',
  "Uzvārds|Vārds\nSmith|Ann\nvan Dijk|Bo\nUzvārds|Vārds\nÖtvös|Éva",
  "Email,Име и презиме\na@b.c,Ann Smith\n,Bo van Dijk\n,Éva Ötvös",
  "First name,Last name,Role\nAnn,Smith,Student\nBo,van Dijk,Student\nÉva,Ötvös,Student",
  "Name,Religion\nAnn Smith,\nBo van Dijk,Christian\nÉva Ötvös,None",
  "Ann Smith\tPupil\nBo van Dijk\tPupil\nÉva Ötvös\tPupil",
  "Ann Smith\tF\nBo van Dijk\tM\nÉva Ötvös\tF",
  "2B\nNo.;Student\n1;Ann Smith\nNo.;Student\n2;Bo van Dijk\n3;Éva Ötvös\nSum;3",
  "Last,First\nSmith,Ann\nvan Dijk,Bo\nÖtvös,Éva",
  "せい,めい\nSmith,Ann\nvan Dijk,Bo\nÖtvös,Éva",
  "Class 2B\nTeacher: Mrs Jones\nAnn Smith\nBo van Dijk\nÉva Ötvös",
])("%j gives the same pupils", (text) => {
  expect(namesIn(text)).toEqual(["Ann S.", "Bo D.", "Éva Ö."]);
});

test.each([
  ["Ann\nChristian\nDi", "Ann,Christian,Di"],
  ["Christian name,Surname\nAnn,Smith\nChristian,Berg", "Ann S.,Christian B."],
  ["はな\nめい\nせい", "はな,めい,せい"],
  ["Ann\tSmith\nJulia\tChild\nBo\tLast", "Ann S.,Julia C.,Bo L."],
  ["Ann Smith\nSum Yi", "Ann S.,Sum Y."],
  ['"Bo" Li\nAnn Smith\n"Cy Young', '"Bo" L.,Ann S.,"Cy Y.'],
])("in %j, no child is taken for a heading", (text, names) => {
  expect(namesIn(text).join()).toBe(names);
});

test("the order of names can be turned, and namesakes get more letters", () => {
  expect(namesIn("Smith Ann\nSpencer Ann\nLi Bo", true)).toEqual(["Ann Sm.", "Ann Sp.", "Bo L."]);
  expect(namesIn("氏名\n山田　太郎\n佐藤 花子")).toEqual(["太郎 山", "花子 佐"]);
  expect(namesIn("Ann\nAnn S.\n=SUM(A1)")).toEqual(["Ann", "Ann S.", "=SUM(A1)"]);
});

test("each row that is left out is explained", () => {
  const list = readClassList("Name\nAnn Smith\n\nann smith\n12\nBo Li\na@b.c\n");
  expect(namePupils(list, ["Bo L."]).leftOut.map(({ line, why }) => `${line} ${why}`)).toEqual([
    "1 heading",
    "3 empty",
    "4 duplicate",
    "5 noName",
    "6 present",
    "7 unfit",
  ]);
});

test.each([
  ["Zoë Müller", "5a6feb204dfc6c6c6572"],
  ["Zoë Müller", "5a6f91204d9f6c6c6572"],
  ["Jānis Bērziņš", "4ae26e69732042e7727a69f2f0"],
  ["Марко Петров", "cce0f0eaee20cfe5f2f0eee2"],
  ["山田 太郎", "8e5293632091be9859"],
  ["Zoë", "fffe5a006f00eb00"],
  ["Zoë", "feff005a006f00eb"],
  ["Zoë Müller", "005a006f00eb0020004d00fc006c006c00650072"],
  ["Zoë", "efbbbf5a6fc3ab"],
  ["姓名\n王小雨\n李明轩", "d0d5c3fb0acdf5d0a1d3ea0ac0eec3f7d0f9"],
  [
    undefined,
    `d0cf11e0a1b11ae1${"00".repeat(16)}3e000300feff0900060000${"00".repeat(40)}${"ff".repeat(400)}`,
  ],
  [undefined, "504b030414000600"],
])("%s is read from the bytes %s", async (text, hex) => {
  const bytes = Buffer.from(hex, "hex");
  const encoding = await encodingOf(bytes);
  expect(encoding && new TextDecoder(encoding).decode(bytes)).toBe(text);
});
