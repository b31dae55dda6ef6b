// What a link to the app looks like where it is shared.
import type { FastifyRequest } from "fastify";
import { stageLabel } from "ninedots-pacman";
import { uuid } from "../../contract/route.ts";
import type { Values } from "../../locales/fill-in.ts";
import { type Language, languageFor } from "../../locales/languages.ts";
import { originOf } from "../http/guards.ts";
import { readReplay } from "../pacman/replays.ts";
import type { Services } from "../services.ts";
import { textsIn } from "../texts.ts";

const TOPICS = [
  [/^\/(rank|leaderboards)\b/, "leaderboard"],
  [/^\/daily\b/, "daily"],
  [/^\/(sudoku|menu|play\/.)/, "sudoku"],
  [/^\/(pacman|play|replays)\b/, "pacman"],
] as const;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]!);

function languageOf(request: FastifyRequest): Language {
  const ranges = (request.headers["accept-language"] ?? "").split(",").map((range) => ({
    tag: range.split(";")[0]!.trim(),
    weight: Number(/;\s*q=([\d.]+)/i.exec(range)?.[1] ?? 1),
  }));
  const wanted = ranges.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  return languageFor(wanted.map(({ tag }) => tag));
}

async function wordsFor(services: Services, path: string, language: Language) {
  const t = textsIn(language);
  const about = (topic: string, values?: Values) => ({
    title: t(`preview.${topic}.title`, values),
    description: t(`preview.${topic}.description`, values),
  });
  const id = uuid.safeParse(/^\/replays\/([^/]+)/.exec(path)?.[1]).data;
  // The page must open even if the replay does not: the app then says why.
  const replay = id && (await readReplay(services, id).catch(() => undefined));
  if (!replay) return about(TOPICS.find(([pattern]) => pattern.test(path))?.[1] ?? "home");
  const { name, score, level } = replay;
  return about("replay", { name, score, stage: stageLabel(level) });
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
