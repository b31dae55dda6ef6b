// Makes a photo harder to read, to show how much the reader has to spare.
import sharp, { type Sharp } from "sharp";

type Spoil = (photo: Sharp, width: number, height: number) => Sharp;

const TABLE = { background: "#6b5a48" };
const overlay = (width: number, height: number, shape: string) => [
  { input: Buffer.from(`<svg width="${width}" height="${height}">${shape}</svg>`) },
];

export const SPOILS = {
  "a quarter turn": (photo) => photo.rotate(270),
  "a slant": (photo) => photo.rotate(147, TABLE),
  "seen from one side": (photo) => photo.affine([0.75, 0.2, 0.05, 1], TABLE),
  "480 pixels": (photo) => photo.resize(480, 480, { fit: "inside" }),
  "more blur": (photo, width, height) => photo.blur(Math.max(width, height) / 500),
  "a hard shadow": (photo, width, height) =>
    photo.composite(
      overlay(
        width,
        height,
        `<path d="M0 0H${0.7 * width}L${0.3 * width} ${height}H0" opacity="0.55"/>`,
      ),
    ),
  "a dim room": (photo) => photo.linear(0.35, 10),
  "from further off": (photo, width, height) =>
    photo.extend({ left: width, right: width >> 1, top: height >> 1, bottom: height, ...TABLE }),
} satisfies Record<string, Spoil>;

export async function spoiled(file: Buffer, spoil: Spoil): Promise<Buffer> {
  const { width, height } = await sharp(file).metadata();
  return spoil(sharp(file), width, height).jpeg({ quality: 75 }).toBuffer();
}
