// The other Pacmen. Each says where it is four times a second, and glides there along the corridors:
// first along the way that it was heading, and then round the corner.
import { type Game, MAZE_HEIGHT, MAZE_WIDTH, TILE } from "ninedots-pacman";
import { MAZES } from "../../../contract/constants.ts";
import type { Member, PacmanPlace, PacmanSetup, Signal } from "../../../contract/room-rules.ts";
import { label, type Pen, TURN } from "../../pacman/draw/pen.ts";
import { hueOf } from "../seats.ts";

export const SIGNAL_MS = 250;
const GLIDE_MS = 1.2 * SIGNAL_MS;
/** One that has said nothing for longer has gone away. */
const FADE_MS = 5000;
/** In tiles. Further than this is a tunnel or a new life. */
const LONGEST_GLIDE = 6;
const WAYS = ["up", "right", "down", "left"];
const PARTS = 8;
const TAG = { width: 5, height: 1, pixels: 40 };

interface Rival {
  from: [x: number, y: number];
  to: [x: number, y: number];
  fromWay: number;
  way: number;
  level: number;
  since: number;
}

export function placeOf({ pacman, level, score }: Game): PacmanPlace {
  const parts = (units: number) => Math.round((units / TILE) * PARTS);
  return [parts(pacman.x), parts(pacman.y), WAYS.indexOf(pacman.direction), level, score];
}

/** Where a rival is on its glide, and which way it faces there. */
export function glide({ from, to, fromWay, way }: Rival, part: number): [number, number, number] {
  const first = fromWay % 2 === 1 ? 0 : 1;
  const legs = [to[0] - from[0], to[1] - from[1]];
  const [lead, rest] = [legs[first]!, legs[1 - first]!];
  const gone = part * (Math.abs(lead) + Math.abs(rest));
  const at = [...from];
  at[first]! += Math.sign(lead) * Math.min(gone, Math.abs(lead));
  at[1 - first]! += Math.sign(rest) * Math.max(0, gone - Math.abs(lead));
  return [at[0]!, at[1]!, rest !== 0 && gone < Math.abs(lead) ? fromWay : way];
}

const partOf = ({ since }: Rival, now: number) =>
  Math.min(1, Math.max(0, (now - since) / GLIDE_MS));

/** Setting text is slow, so each name is set once. */
function tagOf(name: string, colour: string): HTMLCanvasElement {
  const { width, height, pixels } = TAG;
  const tag = Object.assign(document.createElement("canvas"), {
    width: width * pixels,
    height: height * pixels,
  });
  const letters = [...name];
  const short = letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : name;
  label(tag.getContext("2d")!, short, colour, tag.width / 2, tag.height / 2, 0.6 * pixels);
  return tag;
}

export class Rivals {
  readonly scores = new Map<number, number>();
  private readonly all = new Map<number, Rival>();
  private readonly looks = new Map<
    number,
    { name: string; colour: string; tag: HTMLCanvasElement }
  >();

  /** Only these are drawn. */
  show(members: Member[]): void {
    for (const id of this.looks.keys())
      if (!members.some((one) => one.id === id)) this.looks.delete(id);
    for (const member of members) {
      const { id, name } = member;
      if (this.looks.get(id)?.name === name) continue;
      const colour = `hsl(${hueOf(member)} 90% 72%)`;
      this.looks.set(id, { name, colour, tag: tagOf(name, colour) });
    }
  }

  hear(signals: Signal[], now: number): void {
    for (const [id, x, y, way, level, score] of signals) {
      if (score === undefined || !level || level > 999) continue;
      const to: Rival["to"] = [(x! / PARTS) % MAZE_WIDTH, (y! / PARTS) % MAZE_HEIGHT];
      const before = this.all.get(id);
      const [fromX, fromY, fromWay] = before ? glide(before, partOf(before, now)) : [...to, way!];
      const near = Math.abs(fromX - to[0]) + Math.abs(fromY - to[1]) <= LONGEST_GLIDE;
      this.all.set(id, {
        from: near ? [fromX, fromY] : to,
        to,
        fromWay,
        way: way! % 4,
        level,
        since: now,
      });
      this.scores.set(id, score);
    }
  }

  /** The level that most are on. */
  commonestLevel(): number {
    const levels = [...this.all.values()].map(({ level }) => level);
    const count = (level: number) => levels.filter((other) => other === level).length;
    return [...new Set(levels)].sort((a, b) => count(b) - count(a) || b - a)[0] ?? 1;
  }

  /** Draws those who are in this level's maze, on a pen whose unit is a tile. */
  draw(pen: Pen, setup: PacmanSetup, level: number, now: number, alpha: number): void {
    const mazes = setup.mazes?.length ?? MAZES;
    for (const [id, rival] of this.all) {
      const look = this.looks.get(id);
      if (!look || (rival.level - level) % mazes !== 0 || now - rival.since > FADE_MS) continue;
      const part = partOf(rival, now);
      const [x, y, way] = glide(rival, part);
      const facing = ((way - 1) * TURN) / 4;
      const mouth = part < 1 ? 0.1 + 0.7 * Math.abs(Math.sin(now / 65 + id)) : 0.5;
      pen.globalAlpha = alpha;
      pen.fillStyle = look.colour;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.arc(x, y, 0.5, facing + mouth, facing + TURN - mouth);
      pen.fill();
      pen.globalAlpha = Math.sqrt(alpha);
      pen.drawImage(look.tag, x - TAG.width / 2, Math.max(-0.5, y - 1.35), TAG.width, TAG.height);
    }
    pen.globalAlpha = 1;
  }
}
