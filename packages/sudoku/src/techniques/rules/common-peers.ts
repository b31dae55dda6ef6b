import { sizeOf } from "../../geometry/bits.ts";
import { type Search, struck } from "./search.ts";

const MOST_PLACES = 4;

/**
 * A cell that sees every place for a digit in some unit cannot have it. With boxes alone that is
 * only ever pointing or claiming; diagonals, regions and cages let a cell see them in different ways.
 */
export const commonPeers: Search = (grid, take) => {
  const { shape } = grid;
  for (const unit of shape.searchOrder) {
    for (let digit = 1; digit <= shape.size; digit++) {
      const places = grid.placesOf(unit, digit);
      if (places === 0 || sizeOf(places) > MOST_PLACES) continue;
      const cells = shape.cellsAt(unit, places);
      const victims = shape.peers[cells[0]!]!.filter(
        (peer) => grid.has(peer, digit) && cells.every((cell) => shape.sees(cell, peer)),
      );
      if (victims.length === 0) continue;
      const found = struck("common-peer", grid.marks(victims, 1 << digit), () => ({
        digits: [digit],
        units: { base: [unit] },
        cells: { pattern: cells },
        marks: { pattern: grid.marks(cells, 1 << digit) },
      }));
      if (take(found)) return;
    }
  }
};
