import { sizeOf } from "../../geometry/bits.ts";
import { finder, striking } from "../../variants/logic/techniques.ts";

const MOST_PLACES = 4;

/**
 * A cell that sees every place for a digit in some unit cannot have it. With boxes alone that is
 * only ever pointing or claiming; diagonals, regions and cages let a cell see them in different ways.
 */
export const commonPeers = finder((grid, take) => {
  const { layout } = grid;
  for (const unit of layout.searchOrder) {
    for (let digit = 1; digit <= layout.size; digit++) {
      const places = grid.placesOf(unit, digit);
      if (places === 0 || sizeOf(places) > MOST_PLACES) continue;
      const cells = layout.cellsAt(unit, places);
      const victims = layout.shape.peers[cells[0]!]!.filter(
        (peer) => grid.has(peer, digit) && cells.every((cell) => layout.sees(cell, peer)),
      );
      if (victims.length === 0) continue;
      const found = striking("common-peer", grid.marks(victims, 1 << digit), () => ({
        digits: [digit],
        units: { base: [unit] },
        cells: { pattern: cells },
        marks: { pattern: grid.marks(cells, 1 << digit) },
      }));
      if (take(found)) return;
    }
  }
});
