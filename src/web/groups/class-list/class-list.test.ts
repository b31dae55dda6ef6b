import fc from "fast-check";
import { expect, test } from "vitest";
import { guessLayout, withRole } from "./columns.ts";
import { encodingOf } from "./decode-list.ts";
import { previewOf } from "./preview.ts";
import { MOST_ROWS, readSheet } from "./sheet.ts";

function preview(text, { present = [], correct = (layout) => layout, ...corrections } = {}) {
  const sheet = readSheet(text);
  return previewOf(sheet, correct(guessLayout(sheet)), present, corrections);
}
const namesIn = (text, options) => preview(text, options).names;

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
  "Oak Room\nAnn Smith\tOak\nBo van Dijk\tElm\nÉva Ötvös\tAsh",
  "Class;No.;Name\nYear 4;1;Ann Smith\nYear 4;2;Bo van Dijk\nYear 4;3;Éva Ötvös",
  "No.;Name\n#N/A;Ann Smith\n2;Bo van Dijk\n3;Éva Ötvös\n20;Points Possible",
  "Ann Smith\nBo van Dijk\nÉva Ötvös\n3 pupils",
  "Name\nAnn Smith\nBo van Dijk\nÉva Ötvös\nStudents: 3\nPrinted on 02/09/2027\nPage 1 of 1",
  "Mrs Jones's class\nGirls\nAnn Smith\nBoys\nBo van Dijk\nTable 2\nÉva Ötvös",
  "SMITH Ann\nvan Dijk, Bo\nÖTVÖS Éva",
  "Ann Smith <ann@a.org>; Bo van Dijk <bo@a.org>; Éva Ötvös <eva@a.org>",
  "Klasse 3a\nAnn Smith\nBo van Dijk\nÉva Ötvös",
  "Ann Smith\tOak\nBo van Dijk\tElm\nÉva Ötvös\tAsh",
  "Ann Smith, girl\nBo van Dijk, boy\nÉva Ötvös, girl",
  "Ann Smith\nvan Dijk, Bo\nÉva Ötvös",
  "Smith, Ann\nvan Dijk, Bo\nÉva Ötvös",
  "F;Ann;Smith\nM;Bo;van Dijk\nF;Éva;Ötvös",
  "Nome;Cognome;Classe\nAnn;Smith;2B\nBo;van Dijk;2B\nÉva;Ötvös;2B",
  "Cognome e nome\nSmith Ann\nvan Dijk, Bo\nÖtvös Éva",
  "Nom;Prénom\nSmith;Ann\nvan Dijk;Bo\nÖtvös;Éva",
  "Sorszám;Tanuló\n1;Ann Smith\n2;Bo van Dijk\n3;Éva Ötvös",
  'Student,ID,Quiz\n  Points Possible,,10\n"Smith, Ann",1,9\n"van Dijk, Bo",2,\n"Ötvös, Éva",3,7\n"Student, Test",4,',
])("%j gives the same pupils", (text) => {
  expect(namesIn(text)).toEqual(["Ann S.", "Bo D.", "Éva Ö."]);
});

test.each([
  ["Ann\nChristian\nDi", "Ann,Christian,Di"],
  ["Christian name,Surname\nAnn,Smith\nChristian,Berg", "Ann S.,Christian B."],
  ["はな\nめい\nせい", "はな,めい,せい"],
  ["Ann\tSmith\nJulia\tChild\nBo\tLast", "Ann S.,Julia C.,Bo L."],
  ["LE GALL Marie\nAJ Smith\nANN SMITH\nLI Bo", "Marie L.,AJ S.,ANN S.,LI B."],
  ["Ann Smith (SEN)\nAnn Smith (EAL)\nDi (new)", "Ann S.,Ann S. 2,Di"],
  ["Ann Smith\nSum Yi", "Ann S.,Sum Y."],
  ['"Bo" Li\nAnn Smith\n"Cy Young', '"Bo" L.,Ann S.,"Cy Y.'],
])("in %j, no child is taken for a heading", (text, names) => {
  expect(namesIn(text).join()).toBe(names);
});

test.each([
  ["番号,氏名,性別\n1,山田　太郎,男\n2,佐藤 花子,女", "山田 太郎,佐藤 花子"],
  ["姓,名\n山田,太郎\n林,あおい", "山田太郎,林あおい"],
  ["序号\t学生姓名\t班级\n1\t周明\t二班\n2\t欧阳静\t二班", "周明,欧阳静"],
  ["周\t明\n吴\t静怡", "周明,吴静怡"],
  ["周明华\t男\n吴静怡\t女", "周明华,吴静怡"],
  ["이름\n김민준\n이서연", "김민준,이서연"],
])("the names in %j stay whole", (text, names) => {
  expect(namesIn(text).join()).toBe(names);
});

test("a child with one name is kept, in whichever column it stands", () => {
  expect(namesIn("Given name;Surname\n;Sukarno\nKetut;\nBo;Li")).toEqual([
    "Sukarno",
    "Ketut",
    "Bo L.",
  ]);
});

test("namesakes get more letters, differ by more than a full stop, and may share a name", () => {
  expect(namesIn("Ann Smith\nAnn Spencer\nBo Li")).toEqual(["Ann Sm.", "Ann Sp.", "Bo L."]);
  expect(namesIn("Jack Brown\nJack Browne")).toEqual(["Jack Brown", "Jack Browne"]);
  expect(namesIn("Ann Smith\nBo Li\nAnn Smith")).toEqual(["Ann S.", "Bo L.", "Ann S. 2"]);
  expect(namesIn("ID,Name\n701,Ann Smith\n702,Ann Smith\n701,Ann Smith")).toEqual([
    "Ann S.",
    "Ann S. 2",
  ]);
  expect(namesIn("Ann Smith\nBo Li\nAnn Smith\nBo Li")).toEqual(["Ann S.", "Bo L."]);
  expect(namesIn("Ann\nAnn S.\n=SUM(A1)")).toEqual(["Ann", "Ann S.", "=SUM(A1)"]);
});

test("a wrong guess is put right by one choice", () => {
  const turned = (layout) => withRole(layout, 0, "family");
  expect(namesIn("Smith\tAnn\nLi\tBo", { correct: turned })).toEqual(["Ann S.", "Bo L."]);
  const second = (layout) => withRole(layout, 1, "given");
  expect(namesIn("García López\tAna\nDe Luca\tBo", { correct: second })).toEqual([
    "Ana G.",
    "Bo D.",
  ]);
  const unused = (layout) => withRole(layout, 1, "unused");
  expect(namesIn("Ann\tOak\nBo\tElm", { correct: unused })).toEqual(["Ann", "Bo"]);
  const familyFirst = (layout) => ({ ...layout, familyFirst: true });
  expect(namesIn("Smith Ann\nLi Bo", { correct: familyFirst })).toEqual(["Ann S.", "Bo L."]);
  const ticks = new Map([
    [1, false],
    [3, true],
  ]);
  expect(namesIn("Oak Room\nBo Li\nCount Basie", { ticks })).toEqual(["Bo L.", "Count B."]);
});

test("each row that makes no pupil says why", () => {
  const { rows } = preview("Name\nAnn Smith\n\n12\nBo Li\na@b.c\n", { present: ["Bo Li"] });
  expect(rows.map(({ child, why }) => `${child.line} ${why}`)).toEqual([
    "1 heading",
    "2 undefined",
    "4 noName",
    "5 present",
    "6 unfit",
  ]);
});

test("the list again, with a newcomer whom a pupil's name also fits, asks which is which", () => {
  const present = ["Ann S.", "Bo L.", "Cy Y."];
  const list = "Ann Smith\nAnn Spencer\nBo Li\nCy Young";
  const { questions, ...unanswered } = preview(list, { present });
  expect(unanswered).toMatchObject({ names: [], isSettled: false });
  expect(questions).toMatchObject([{ pupil: "Ann S.", choices: [{ line: 1 }, { line: 2 }] }]);
  const answered = preview(list, { present, answers: new Map([["Ann S.", 1]]) });
  expect(answered).toMatchObject({ names: ["Ann Sp."], isSettled: true });
  expect(preview(list, { present: [...present, "Ann Sp."] })).toMatchObject({
    names: [],
    questions: [],
  });
});

test("a newcomer who is pasted alone is not taken for a pupil unasked", () => {
  const present = ["Ann S.", "Bo L.", "Cy Y."];
  expect(preview("Ann Spencer", { present }).isSettled).toBe(false);
  expect(namesIn("Ann Spencer", { present, answers: new Map([["Ann S.", null]]) })).toEqual([
    "Ann Sp.",
  ]);
  expect(preview("Di Eng", { present })).toMatchObject({ names: ["Di E."], questions: [] });
});

test("a pupil who was renamed, or whose name was once cut short, is found on the list", () => {
  const [list, present] = ["Ann Smith\nBo Li\n山田 太郎", ["Annie", "Bo L.", "太郎 山"]];
  expect(preview(list, { present })).toMatchObject({
    names: ["Ann S."],
    questions: [{ pupil: "Annie" }],
  });
  expect(namesIn(list, { present, answers: new Map([["Annie", 1]]) })).toEqual([]);
});

test("any class gets cards that differ, and its list pasted again adds no one", () => {
  const given = fc.constantFrom("Ann", "Jack", "Bo");
  const family = fc.constantFrom("Brown", "Browne", "Br", "Smith", "Spencer", "van Berg", "S", "");
  const lists = fc.array(fc.tuple(given, family), { minLength: 2, maxLength: 12 });
  const property = fc.property(lists, (children) => {
    const rows = children.map((name, index) => [100 + index, ...name].join(";"));
    const text = ["ID;First name;Last name", ...rows].join("\n");
    const present = namesIn(text);
    expect(new Set(present.map((name) => name.replaceAll(".", ""))).size).toBe(children.length);
    expect(preview(text, { present })).toMatchObject({ names: [], isSettled: true });
  });
  fc.assert(property, { numRuns: 300 });
});

test("a list that no class could hold is refused before it is read", () => {
  expect(readSheet("Ann\n".repeat(MOST_ROWS)).rows).toHaveLength(MOST_ROWS);
  expect(readSheet("Ann\n".repeat(MOST_ROWS + 1))).toBeUndefined();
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
