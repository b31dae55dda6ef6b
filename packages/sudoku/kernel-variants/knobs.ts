export const KNOBS = memory.data<i32>([
  6, 2, 7, 8, 4, 4, 0, 10, 10, 20, 1, 40, 40, 100, 20, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0,
]);
export function knob(i: i32): i32 {
  return load<i32>(KNOBS + i * 4);
}
