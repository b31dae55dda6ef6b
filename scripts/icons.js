// Draws the app's PNG icons and its link preview from icon.svg. Run it after changing that file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/programs.js";
import { root } from "./lib/run.js";

const folder = join(root, "src/web/public");
const icon = readFileSync(join(folder, "icons/icon.svg"), "utf8");
const font = readFileSync(
  join(root, "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"),
  "base64",
);

/** @param {number} size */
const sized = (size) => icon.replace("<svg", `<svg width="${size}" height="${size}"`);
const NIGHT = "background: #14162b";
const title = `<div style="font: 900 132px Nunito; color: #efeffa">Ninedots
  <div style="font: 600 48px Nunito; color: #b0b3cf">Sudoku and Pacman, free of ads</div></div>`;

/** @type {[file: string, width: number, height: number, content: string, style?: string][]} */
const pictures = [
  ["icons/192.png", 192, 192, sized(192)],
  ["icons/512.png", 512, 512, sized(512)],
  // Launchers crop this one to their own shape, so it needs a margin.
  ["icons/maskable.png", 512, 512, sized(400), NIGHT],
  // Android shows only this one's outline.
  ["icons/badge.png", 96, 96, sized(96).replace(/<rect[^>]*>/, "")],
  ["preview.png", 1200, 630, sized(340) + title, NIGHT],
];

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const [file, width, height, content, style = ""] of pictures) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html>
    <style>@font-face { font-family: Nunito; font-weight: 200 1000; src: url(data:font/woff2;base64,${font}) }</style>
    <body style="display: flex; align-items: center; justify-content: center; gap: 24px; height: 100vh; margin: 0; ${style}">${content}`);
  await page.evaluate("document.fonts.ready");
  await page.screenshot({ path: join(folder, file), omitBackground: true });
}
await browser.close();
