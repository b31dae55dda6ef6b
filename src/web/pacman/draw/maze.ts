import { MAZE_HEIGHT, MAZE_WIDTH, type Rows } from "ninedots-pacman";
import type { MazeArt } from "./art.ts";
import type { Pen } from "./pen.ts";

const WALL_WIDTH = 0.5;
const EDGE_WIDTH = 0.085;

/** An SVG path through the centres of the walls. Filled, and stroked with round ends, it is the maze. */
export function wallPath(rows: Rows): string {
  const isWall = (x: number, y: number) => rows[y]?.[x] === "#";
  let path = "";
  for (let y = 0; y < MAZE_HEIGHT; y++) {
    for (let x = 0; x < MAZE_WIDTH; x++) {
      if (!isWall(x, y)) continue;
      const [right, down] = [isWall(x + 1, y), isWall(x, y + 1)];
      if (right && down && isWall(x + 1, y + 1)) path += `M${x} ${y}h1v1h-1z`;
      else path += `M${x} ${y}h${right ? 1 : 0.001}M${x} ${y}v${down ? 1 : 0.001}`;
    }
  }
  return path;
}

/** Everything that stays still during a level, onto an empty canvas. */
export function drawMaze(pen: Pen, { rows, look }: MazeArt): void {
  const walls = new Path2D(wallPath(rows));
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = WALL_WIDTH;
  pen.fillStyle = pen.strokeStyle = look.wall;
  pen.fill(walls);
  pen.stroke(walls);

  const motif = new Path2D(look.motif);
  const pattern = new Path2D();
  for (let f = 0; f < MAZE_HEIGHT; f++) {
    for (let e = 0; e < MAZE_WIDTH; e++) pattern.addPath(motif, { e, f });
  }
  pen.globalCompositeOperation = "source-atop";
  pen.strokeStyle = `${look.edge}55`;
  pen.lineWidth = 0.07;
  pen.stroke(pattern);

  // The outline and the floor go underneath what is there.
  pen.globalCompositeOperation = "destination-over";
  pen.strokeStyle = look.edge;
  pen.lineWidth = WALL_WIDTH + 2 * EDGE_WIDTH;
  pen.stroke(walls);
  pen.fillStyle = look.floor;
  pen.fillRect(-0.5, -0.5, MAZE_WIDTH, MAZE_HEIGHT);
}
