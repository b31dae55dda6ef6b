import { generate } from "ninedots-sudoku";
import { tourGroups } from "./group-tour.ts";
import { blanksOf, cell, REFERENCE_LINE, solveOnPage, visit } from "./player.ts";
import { handInRun, register } from "./runs.ts";

/**
 * Visits every page, and the main states of each, with something to show on all.
 * It finds its way without any text, so it works in every language.
 */
export async function tour({ page, request, server }, check) {
  const open = async (path, ready, name = path) => {
    await visit(page, path);
    await page.locator(ready).first().waitFor();
    await check(name);
  };
  const press = async (selector, ready, name) => {
    await page.locator(selector).first().click();
    await page.locator(ready).first().waitFor();
    await check(name);
  };

  const captain = await register(
    request,
    "Wolfeschlegelsteinhausenbergerdorff",
    "long@example.com",
  );
  const run = await handInRun(request, captain);
  await open("/", ".dots", "home as a guest");
  await open("/user/register", "form");
  await open("/user/login", "form");
  await open("/user/sign-on", ".card .button");
  await open("/privacy", "h1 + p");
  await open("/nowhere", "h1");

  await page.goto("about:blank");
  const me = await register(page.request, "Ada");
  await handInRun(page.request, me, { maxTicks: 900 });
  await page.request.put("/user/follow", { data: { target_id: captain } });
  await request.put("/user/follow", { data: { target_id: me } });
  await open("/settings", "h2 bdi");

  const linkTo = (puzzle) => `/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`;
  await visit(page, linkTo(generate({ level: "beginner", seed: 1 }).puzzle));
  await solveOnPage(page);
  await check("a solved game");
  await press("[href^='/sudoku/review']", ".next", "a review");

  await visit(page, linkTo(REFERENCE_LINE));
  await page.locator(".tool").nth(2).click();
  for (const [turn, key] of ["9", "Alt+Digit6", "8"].entries()) {
    await cell(page, blanksOf(REFERENCE_LINE)[turn]).click();
    await page.keyboard.press(key);
  }
  await check("a game");
  await press(".game-bar button:last-child", "dialog", "the game's menu");
  await press("dialog .lucide-settings-2", ".switch", "the board's settings");
  await page.locator("dialog .segments button:last-child").click();
  await page.keyboard.press("Escape");
  await press(".segments button:nth-child(4)", ".paint", "colours");
  await page.locator(".game-bar button:last-child").click();
  await press("dialog .menu-item:nth-child(4)", "dialog select", "sharing");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await press(".tool:last-child", ".panel .primary", "a hint's first stage");
  await press(".panel .primary", ".placement", "a hint's step");
  await press(".panel .lucide-graduation-cap", ".words h2", "a hint in full");
  await press(".words button.chip", "dialog", "the legend");

  await open("/menu", ".play-next");
  await page.locator(".kinds button:last-child").click();
  await page.locator(".menu-item.more").click();
  await press(".rows [aria-expanded]", "code", "the menu, unfolded");
  await press("h1 + button", "dialog", "how to play Sudoku");
  await open("/sudoku/enter", ".pad");
  await open("/sudoku/scan", ".card .primary");
  await page.locator("input").last().setInputFiles("packages/sudoku/src/scan/fixtures/played.png");
  await page.locator(".pad").waitFor();
  await check("a scanned picture");
  await press(".game-bar button:nth-of-type(2)", ".corner", "a picture's corners");
  await open("/sudoku/solver", ".pad");
  await page.keyboard.type(REFERENCE_LINE);
  await press(".side > .primary", ".words ol", "a list of steps");
  await press(".segments button:nth-child(2)", ".scrubber", "a solution's steps");
  await open("/sudoku/learn", ".tile");
  await open("/sudoku/learn/sees", ".piece");
  await open("/sudoku/learn/xy-wing", ".words");
  await open("/sudoku/learn/innies/practice", ".words");
  await open("/sudoku/worksheets", ".sheet");
  await open("/sudoku/statistics", ".bar i");

  await open("/pacman", ".stages");
  await press(".card .primary", ".banner", "a run");
  await press(".game-bar button:last-child", ".panel", "a paused run");
  await press(".panel .button:last-child", "dialog", "a question");
  await press("dialog .danger", ".outcome", "game over");
  await open(`/replays/${run.id}`, "canvas", "a replay");
  await open("/pacman/trials", ".maze-tile");
  await open("/pacman/trials/1", ".empty");
  await open("/pacman/editor", ".verdict");
  await press(".actions .button:last-child", "dialog input", "sharing a maze");
  await page.locator("dialog input").fill("Ring");
  await press("dialog .primary", ".summary", "a shared maze");
  await open("/pacman/mazes", ".maze-tile");

  await open("/rank", ".entry");
  await open("/leaderboards/sudoku-beginner?view=local", ".list");
  await open("/profile", ".figures");
  await open("/badges", ".shelf");
  await open("/daily", ".days");
  await open("/live", ".modes");
  await press("form .primary", ".invite", "a room");
  await press(".start .gold", ".pad", "a race");
  await page.request.post(`/api/rooms/${page.url().slice(-6)}/end`, { data: {} });
  await page.locator(".results").waitFor();
  await check("a race's results");
  await tourGroups({ page, request, server, me }, open, check);
}
