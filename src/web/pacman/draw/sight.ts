import { type Game, MAZE_WIDTH, tilesInSight } from "ninedots-pacman";
import type { Pen } from "./pen.ts";
import { colourOf, WEAK } from "./sprites.ts";

/** Lights the tiles that each ghost sees, in its colour, and brighter while it sees Pacman. */
export function drawSight(pen: Pen, game: Game): void {
  if (game.phase !== "playing") return;
  for (const ghost of game.ghosts) {
    if (ghost.mode !== "hunting" && ghost.mode !== "weak") continue;
    pen.fillStyle = ghost.mode === "weak" ? WEAK : colourOf(ghost.id);
    pen.globalAlpha = ghost.seesPacman ? 0.55 : 0.32;
    pen.beginPath();
    for (const [direction, tiles] of Object.entries(tilesInSight(game, ghost))) {
      const [width, height] = direction === "up" || direction === "down" ? [0.7, 1] : [1, 0.7];
      for (const tile of tiles) {
        const [x, y] = [tile % MAZE_WIDTH, Math.floor(tile / MAZE_WIDTH)];
        pen.rect(x - width / 2, y - height / 2, width, height);
      }
    }
    pen.fill();
  }
  pen.globalAlpha = 1;
}
