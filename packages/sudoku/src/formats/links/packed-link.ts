// Our own link for a puzzle with many clues or words. Servers cap a query, so its parts go into the
// fragment, which is never sent, as JSON packed by lz-string: /sudoku/open#packed=N4Ig…
import lz from "lz-string";
import { LINK_PATH, linkParts, puzzleLink } from "../../game/link.ts";
import { versionFor } from "../../game/game.ts";
import type { BoardState } from "../../game/position.ts";
import { unpackLzString } from "./lz-string.ts";

const LONGEST_PLAIN = 600;
/** Releases that know no later saved game read a query alone, so their kinds of puzzle stay there. */
const PLAIN_VERSION = 3;

/** As `puzzleLink`, but packed where that would be long, or would hold words. */
export function packedLink(position: BoardState, withProgress: boolean, pictures = false): string {
  const parts = linkParts(position, withProgress, pictures);
  const plain = puzzleLink(position, withProgress, pictures);
  const isShort =
    plain.length <= LONGEST_PLAIN && !position.shape.words && !position.shape.drawnOnly;
  if (isShort || versionFor(parts.puzzle!) <= PLAIN_VERSION) return plain;
  return `${LINK_PATH}#packed=${lz.compressToEncodedURIComponent(JSON.stringify(parts))}`;
}

/** The parts that a link's query would have had. A damaged one has none. */
export function readPackedLink(packed: string): Map<string, string> {
  try {
    const parts = Object.entries(JSON.parse(unpackLzString(packed)));
    return new Map(parts.filter((part): part is [string, string] => typeof part[1] === "string"));
  } catch {
    return new Map();
  }
}
