import {
  BIRTH_TICKS,
  TICKS_PER_SECOND,
  type Direction,
  type Ghost,
  type Grave,
} from "ninedots-pacman";
import { blob, label, NIGHT, TURN, type Pen } from "./pen.ts";

// Each sprite is drawn around the origin. `time` is in ticks.

export const GOLD = "#ffc233";
// No blue or yellow: those mean weak.
const GHOST_COLOURS = ["#ff6b6b", "#5eead4", "#e599f7", "#a9e34b", "#f1f3f5", "#ff922b"];
export const WEAK = "#4263ff";
const FLASH = "#fff34d";
const HEADING: Record<Direction, [x: number, y: number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export const colourOf = (ghost: number) => GHOST_COLOURS[ghost % GHOST_COLOURS.length]!;

export function drawPacman(
  pen: Pen,
  direction: Direction,
  moving: boolean,
  time: number,
  colour = GOLD,
): void {
  const [x, y] = HEADING[direction];
  // Mirrored rather than turned to the left, so that the eye stays on top.
  if (x < 0) pen.scale(-1, 1);
  else pen.rotate((y * TURN) / 4);
  const mouth = moving ? 0.08 + 0.72 * Math.abs(Math.sin((time * Math.PI) / 12)) : 0.5;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(-0.1, 0);
  pen.arc(0, 0, 0.56, mouth, TURN - mouth);
  pen.fill();
  blob(pen, NIGHT, -0.02, -0.3, 0.075, 0.09);
}

/** He spins, shrinks and bursts into nine dots. `progress` runs from 0 to 1. */
export function drawDeath(pen: Pen, direction: Direction, progress: number): void {
  const shrinking = Math.max(0, (progress - 0.2) / 0.4);
  if (shrinking < 1) {
    pen.rotate(shrinking * TURN * 1.5);
    pen.scale(1 - shrinking, 1 - shrinking);
    return drawPacman(pen, direction, false, 0);
  }
  const burst = (progress - 0.6) / 0.4;
  pen.globalAlpha = Math.max(0, 1 - burst ** 2);
  for (let dot = 0; dot < 9; dot++) {
    const angle = (dot * TURN) / 9;
    blob(pen, GOLD, Math.cos(angle) * burst * 1.4, Math.sin(angle) * burst * 1.4, 0.13);
  }
}

/** A wisp: a round body that draws up into a flickering tip. */
function drawWisp(pen: Pen, colour: string, lean: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(lean, -0.7);
  pen.bezierCurveTo(0.12, -0.42, 0.52, -0.4, 0.52, 0.1);
  pen.quadraticCurveTo(0.52, 0.4, 0.58, 0.54);
  pen.quadraticCurveTo(0.34, 0.56, 0.26, 0.42);
  pen.quadraticCurveTo(0, 0.7, -0.26, 0.42);
  pen.quadraticCurveTo(-0.34, 0.56, -0.58, 0.54);
  pen.quadraticCurveTo(-0.52, 0.4, -0.52, 0.1);
  pen.bezierCurveTo(-0.52, -0.4, -0.12, -0.42, lean, -0.7);
  pen.fill();
}

export function drawGhost(pen: Pen, ghost: Ghost, time: number, calm: boolean): void {
  const [x, y] = HEADING[ghost.direction];
  const weak = ghost.mode === "weak";
  const flash = ghost.flashing && (calm || Math.floor(time / 12) % 2 === 0);
  drawWisp(
    pen,
    weak ? (flash ? FLASH : WEAK) : colourOf(ghost.id),
    -x * 0.22 + Math.sin(time / 5 + ghost.id) * 0.1,
  );

  if (weak) {
    // An outline, since some mazes are blue too.
    pen.strokeStyle = "#dfe5ff";
    pen.lineWidth = 0.06;
    pen.stroke();
  }

  const features = weak && !flash ? "#fff" : NIGHT;
  for (const side of [-0.19, 0.19])
    blob(pen, features, side + x * 0.12, y * 0.1 - 0.04, 0.09, weak ? 0.07 : 0.15);
  if (weak) return blob(pen, features, x * 0.12, 0.24 + y * 0.08, 0.1, 0.12);
  if (!ghost.seesPacman) return;
  blob(pen, NIGHT, x * 0.12, 0.26 + y * 0.08, 0.16, 0.07);
  blob(pen, "#e8233b", 0.5, -0.72, 0.34);
  blob(pen, "#fff", 0.5, -0.8, 0.06, 0.15);
  blob(pen, "#fff", 0.5, -0.55, 0.06);
}

type Birth = Pick<Grave, "ghost" | "countdown">;

/** It peeps out from behind its grave, clearer as its birth comes near. */
export function drawRisingGhost(pen: Pen, { ghost, countdown }: Birth): void {
  if (ghost === null) return;
  const grown = 1 - countdown / BIRTH_TICKS;
  const look = {
    id: ghost,
    direction: "right",
    mode: "hunting",
    flashing: false,
    seesPacman: false,
  } as const;
  pen.save();
  if (countdown > 0) pen.translate(0, -0.5 - grown * 0.5);
  pen.globalAlpha = 0.3 + grown * 0.7;
  drawGhost(pen, { ...look, x: 0, y: 0 }, 0, true);
  pen.restore();
}

export function drawGrave(pen: Pen, { ghost, countdown }: Birth): void {
  pen.fillStyle = ghost === null ? "#ffffff30" : "#565a7c";
  pen.beginPath();
  pen.arc(0, -0.08, 0.34, Math.PI, 0);
  pen.lineTo(0.34, 0.34);
  pen.lineTo(-0.34, 0.34);
  pen.rect(-0.44, 0.3, 0.88, 0.12);
  pen.fill();
  if (ghost === null) return;
  pen.strokeStyle = colourOf(ghost);
  pen.lineWidth = 0.12;
  pen.lineCap = "round";
  pen.beginPath();
  pen.arc(0, 0, 0.62, -TURN / 4, TURN * (countdown / BIRTH_TICKS - 1 / 4));
  pen.stroke();
  label(pen, String(Math.ceil(countdown / TICKS_PER_SECOND)), "#fff", 0, 0, 0.78);
}

type Part = [x: number, y: number, width: number, height?: number];
const bunch: Part[] = [
  [-0.24, -0.12, 0.15],
  [0, -0.14, 0.15],
  [0.24, -0.12, 0.15],
  [-0.13, 0.12, 0.15],
  [0.13, 0.12, 0.15],
  [0, 0.36, 0.15],
];

/** Blueberries, lemon, apple, pear, orange, grapes, plum and melon. */
const FRUITS: [colour: string, parts: Part[]][] = [
  [
    "#7b9cff",
    [
      [-0.22, 0.2, 0.22],
      [0.22, 0.2, 0.22],
      [0, -0.12, 0.22],
    ],
  ],
  [
    "#fff06b",
    [
      [0, 0.08, 0.42, 0.32],
      [0, 0.08, 0.54, 0.1],
    ],
  ],
  [
    "#ff5a5f",
    [
      [-0.14, 0.08, 0.3, 0.38],
      [0.14, 0.08, 0.3, 0.38],
    ],
  ],
  [
    "#b8e05a",
    [
      [0, 0.2, 0.34],
      [0, -0.12, 0.2, 0.26],
    ],
  ],
  ["#ff9f2e", [[0, 0.08, 0.42]]],
  ["#c084fc", bunch],
  ["#e0559c", [[0, 0.1, 0.35, 0.43]]],
  ["#38c172", [[0, 0.1, 0.54, 0.42]]],
];

export function drawFruit(pen: Pen, kind: number): void {
  const [colour, parts] = FRUITS[kind]!;
  for (const part of parts) blob(pen, colour, ...part);
  blob(pen, "#ffffff88", -0.1, -0.08, 0.06, 0.09);
  pen.rotate(-0.5);
  blob(pen, "#7ee08f", 0.34, -0.3, 0.2, 0.09);
}
