import { expect, test } from "vitest";
import { intentOf } from "./keys.ts";

const five = { type: "enter", digit: 5 };
const note = { ...five, mode: "centre" };

test.each([
  ["the top row", "5", "Digit5", [], five],
  ["Shift on QWERTY", "%", "Digit5", ["shiftKey"], note],
  ["Alt", "∞", "Digit5", ["altKey"], { ...five, mode: "corner" }],
  ["AZERTY without Shift", "(", "Digit5", [], five],
  ["AZERTY with Shift", "5", "Digit5", ["shiftKey"], five],
  ["a Japanese input method", "Process", "Digit5", [], five],
  ["a full-width digit", "５", "", [], five],
  ["the number pad", "5", "Numpad5", ["NumLock"], five],
  ["the number pad without Num Lock", "Clear", "Numpad5", [], five],
  ["Shift and the number pad on a Mac", "5", "Numpad5", ["shiftKey"], note],
  ["Shift and the number pad on Windows", "Clear", "Numpad5", ["NumLock"], note],
  ["zero", "à", "Digit0", [], { type: "erase" }],
  ["undo on AZERTY", "z", "KeyW", ["ctrlKey"], { type: "undo" }],
  ["undo on a Cyrillic layout", "з", "KeyZ", ["ctrlKey"], { type: "undo" }],
  ["redo on a Mac", "Z", "KeyZ", ["metaKey", "shiftKey"], { type: "redo" }],
  [
    "Shift and an arrow",
    "ArrowUp",
    "ArrowUp",
    ["shiftKey"],
    { type: "move", rows: -1, columns: 0, extend: true },
  ],
  ["the browser's zoom reset", "0", "Digit0", ["ctrlKey"], undefined],
  ["the browser's back", "ArrowLeft", "ArrowLeft", ["altKey"], undefined],
  ["paste", "v", "KeyV", ["ctrlKey"], undefined],
  ["Tab", "Tab", "Tab", [], undefined],
])("%s", (_, key, code, held, intent) => {
  const modifiers = Object.fromEntries(
    ["shiftKey", "ctrlKey", "metaKey", "altKey"].map((name) => [name, held.includes(name)]),
  );
  expect(
    intentOf({ key, code, ...modifiers, getModifierState: (name) => held.includes(name) }),
  ).toEqual(intent);
});
