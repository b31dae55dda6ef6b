import { LINK, startOf } from "ninedots-sudoku/game";
import { beforeEach, expect, test, vi } from "vitest";
import { ref } from "vue";

const device = await vi.hoisted(async () => {
  const { ref } = await import("vue");
  return { stored: {}, play: { value: null }, owner: ref("ann"), pupil: ref(null) };
});
vi.mock("../../offline/identity.ts", () => ({ ...device, mine: async () => [] }));
vi.mock("../engine.ts", () => ({ engine: { solve: async (puzzle) => puzzle } }));
vi.mock("../../shell/i18n.ts", () => ({ t: String }));
vi.mock("../../shell/class-play.ts", () => ({ classPlay: device.play }));
vi.mock("../../shell/errors.ts", () => ({ report: vi.fn() }));

const EVERY = "undo redo centre corner colour draw candidates digitFirst check hint clock".split(
  " ",
);
const blank = (size) => ".".repeat(size ** 2);

beforeEach(() => {
  vi.resetModules();
  [device.stored, device.play.value, device.owner.value] = [{}, null, "ann"];
  device.pupil.value = null;
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal("localStorage", {
    getItem: (key) => device.stored[key],
    setItem: (key, text) => (device.stored[key] = text),
  });
});

async function open(size, lacking = []) {
  const { useTools } = await import("./use-tools.ts");
  const { useInput } = await import("./use-input.ts");
  const [position, play] = [ref(startOf(blank(size))), vi.fn()];
  const tools = useTools(position, lacking);
  return { tools, play, input: useInput(position, play, tools) };
}
const inView = async (size, lacking?) => {
  const { tools } = await open(size, lacking);
  return EVERY.filter(tools.has).join(" ");
};
async function played(size, move, by = "here") {
  const { learnFrom } = await import("./habits.ts");
  learnFrom({ puzzle: blank(size), log: [{ by, move }] }, "ann");
}
const CORNER = { type: "corner", cells: [0], digit: 1, on: true };

test("a newcomer has the simple board on small grids, and the standard one on the rest", async () => {
  expect(await inView(4)).toBe("undo hint");
  expect(await inView(6)).toBe("undo centre hint");
  expect(await inView(9)).toBe("undo centre candidates check hint clock");
  expect(await inView(9, ["hint", "check"])).toBe("undo centre candidates clock");
});

test("a tool stays with whoever used it, on such grids, until a board is chosen", async () => {
  await played(9, { type: "colour", cells: [0], colour: 1 }, LINK);
  await played(9, CORNER);
  expect(await inView(16)).toBe("undo centre corner candidates check hint clock");
  expect(await inView(4)).toBe("undo hint");
  device.owner.value = "bob";
  expect(await inView(9)).not.toContain("corner");
  device.owner.value = "ann";
  (await open(9)).tools.board = "standard";
  expect(await inView(9)).not.toContain("corner");
});

test("an earlier version's expert has everything, and its Digit first stays in view", async () => {
  device.stored["ninedots.sudoku"] = '{"version":1,"digitFirst":true,"expert":true}';
  for (const size of [4, 9]) expect(await inView(size)).toBe(EVERY.join(" "));
  (await open(4)).tools.board = "simple";
  expect(await inView(4)).toBe("undo digitFirst hint");
});

test("a class's board goes before the device's choice and the pupil's habits", async () => {
  await played(9, CORNER);
  (await open(9)).tools.board = "expert";
  device.play.value = { board: "simple" };
  expect(await inView(9)).toBe("undo centre hint");
});

test("on a simple 4 × 4 no key or slide of the finger writes anything but a digit", async () => {
  const { input, play } = await open(4);
  input.pick(0, "only");
  input.pick(1, "add");
  input.follow({ type: "select-all" });
  for (const mode of ["centre", "corner", "colour", "draw"]) {
    input.follow({ type: "mode", mode });
    input.follow({ type: "enter", digit: 2, mode });
    expect(input.mode.value).toBe("digit");
    expect(play).toHaveBeenLastCalledWith({ type: "digit", cells: [0], digit: 2 });
  }
});

test("what a pupil changes is kept for them, and passes to no one else on the device", async () => {
  device.stored["ninedots.sudoku"] = '{"version":1,"markConflicts":false}';
  device.stored["ninedots.sudoku-pupils"] = '{"version":1,"changed":{"cat":{"pictures":true}}}';
  const { options } = await import("./options.ts");
  async function seenBy(name, pupil = {}) {
    [device.owner.value, device.pupil.value] = [name, pupil];
    const { tools } = await open(4);
    return [tools.board, options.pictures, options.digitFirst, options.markConflicts];
  }
  await seenBy("ann");
  Object.assign(options, { smallBoard: "expert", pictures: true, digitFirst: true });
  expect(await seenBy("bob")).toEqual(["simple", false, false, false]);
  expect(await seenBy("guest", null)).toEqual(["simple", false, false, false]);
  expect(await seenBy("cat")).toEqual(["simple", true, false, false]);
  expect(await seenBy("ann")).toEqual(["expert", true, true, false]);
  expect(JSON.parse(device.stored["ninedots.sudoku-pupils"]).changed).toHaveProperty("ann");
});

test("the sign that was switched on for a 4 × 4 does not unrank a 9 × 9", async () => {
  const { useChecks } = await import("./use-checks.ts");
  async function checksOn(size) {
    const [puzzle, { tools }] = [blank(size), await open(size)];
    return useChecks({ puzzle, position: ref(startOf(puzzle)), tools, racing: ref(true) });
  }
  (await checksOn(4)).showsWrong = true;
  expect([(await checksOn(6)).helped, (await checksOn(9)).helped]).toEqual([true, false]);
});

test("on the simple board a key that is tapped first goes into the next cell, once", async () => {
  for (const size of [4, 9]) {
    const { input, play } = await open(size);
    input.press(2);
    input.pick(5, "only");
    input.pick(6, "only");
    expect(play.mock.calls).toEqual(size === 4 ? [[{ type: "digit", cells: [5], digit: 2 }]] : []);
  }
});
