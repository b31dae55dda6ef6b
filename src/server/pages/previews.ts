// What a link to the app looks like where it is shared.
import type { FastifyRequest } from "fastify";
import { stageLabel } from "ninedots-pacman";
import { type Language, LANGUAGES } from "../../contract/constants.ts";
import { uuid } from "../../contract/route.ts";
import { fillIn } from "../../locales/fill-in.ts";
import { originOf } from "../http/guards.ts";
import { readReplay } from "../pacman/replays.ts";
import type { Services } from "../services.ts";
import { TEXTS } from "../texts.ts";

const TOPICS = [
  [/^\/(rank|leaderboards)\b/, "leaderboard"],
  [/^\/daily\b/, "daily"],
  [/^\/(sudoku|menu|play\/.)/, "sudoku"],
  [/^\/(pacman|play|replays)\b/, "pacman"],
] as const;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]!);

/** Browsers list languages in their order of preference. */
function languageOf(request: FastifyRequest): Language {
  const wanted = (request.headers["accept-language"] ?? "").toLowerCase().split(",");
  const codes = wanted.map((range) => range.trim().split(/[-;]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

async function wordsFor(services: Services, path: string, language: Language) {
  const texts = TEXTS[language].preview;
  const id = uuid.safeParse(/^\/replays\/([^/]+)/.exec(path)?.[1]).data;
  // The page must open even if the replay does not: the app then says why.
  const replay = id && (await readReplay(services, id).catch(() => undefined));
  if (!replay) return texts[TOPICS.find(([pattern]) => pattern.test(path))?.[1] ?? "home"];
  const { name, score, level } = replay;
  const values = { name, score: score.toLocaleString(language), stage: stageLabel(level) };
  const { title, description } = texts.replay;
  return { title: fillIn(title, values), description: fillIn(description, values) };
}

export async function previewTags(services: Services, request: FastifyRequest): Promise<string> {
  const origin = originOf(request, services.settings);
  const words = await wordsFor(services, request.url.split("?")[0]!, languageOf(request));
  const properties = {
    type: "website",
    site_name: "Ninedots",
    ...words,
    url: origin + request.url,
    image: `${origin}/preview.png`,
  };
  return [
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join("\n");
}
