// How large names can be on a projector. All is in ems, of which the screen is at least 60 by 33.75.
import { ref } from "vue";
import { useEvent } from "../../shell/lifecycle.ts";

export interface Space {
  width: number;
  height: number;
}

const SCREEN = { width: 60, height: 33.75 };
/** What the margins and the heading take. */
const FRAME = { width: 2.4, height: 6.75 };
const ROW = { height: 2.25, bare: 9, points: 5 };
const CHIP = { height: 2.9, bare: 3.6 };
const CHIP_SIZES = [1.6, 1.25, 1, 0.85, 0.7, 0.55, 0.45];
/** The rest is lost at the ends of the lines. */
const SHARE_FILLED = 0.85;

/** A guess. From U+2E80 on, letters are square. */
const widthOf = (name: string) =>
  [...name].reduce((sum, letter) => sum + (letter < "\u2e80" ? 0.56 : 1), 0);

/** What there is below the heading. A screen that is squarer than 16 by 9 has more height. */
export function useSpace() {
  function measure(): Space {
    const em = Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
    return { width: innerWidth / em - FRAME.width, height: innerHeight / em - FRAME.height };
  }
  const space = ref(measure());
  useEvent(window, "resize", () => (space.value = measure()));
  return space;
}

/** The columns and the size of letters at which a list fits with every name whole. */
export function listLayout(names: string[], { width, height }: Space, withPoints: boolean) {
  const row = ROW.bare + (withPoints ? ROW.points : 0) + Math.max(0, ...names.map(widthOf));
  const fits = [1, 2, 3, 4, 5].map((columns) => {
    const byHeight = height / (Math.ceil(names.length / columns) * ROW.height);
    return { columns, size: Math.min(2, byHeight, width / columns / row) };
  });
  return fits.sort((a, b) => b.size - a.size)[0]!;
}

/** In steps, so that the names do not all shift for each one who joins. */
export function chipSize(names: string[], { width, height }: Space): number {
  const area = names.reduce((sum, name) => sum + (CHIP.bare + widthOf(name)) * CHIP.height, 0);
  const fits = (size: number) => area * size ** 2 <= width * height * SHARE_FILLED;
  return CHIP_SIZES.find(fits) ?? Math.min(...CHIP_SIZES);
}
