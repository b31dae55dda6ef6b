// The game that an element's attributes ask for: kept, or else new.
import { type Game, isClassic, positionOf, rulesFor } from "ninedots-sudoku/game";
import { type Component, computed, ref, shallowRef, toRefs, watch } from "vue";
import { localDay } from "../daily/day-puzzle.ts";
import { useEvent, useInterval } from "../shell/lifecycle.ts";
import { keep, KEY, keptGame, withKept } from "./kept-games.ts";
import { gameFor } from "./new-game.ts";
import { type Attributes, type Order, orderOf } from "./order.ts";
import type { ElementTexts } from "./texts.ts";

const LOOK_AT_CLOCK_MS = 1000;

/** The page's other scripts can write where it is kept, so one that cannot be shown counts as none. */
async function soundGame(slot: string): Promise<Game | undefined> {
  const game = keptGame(slot);
  if (!game) return undefined;
  await rulesFor(String(game.puzzle));
  try {
    positionOf(game);
    return game;
  } catch {
    return undefined;
  }
}

export function useEmbeddedGame(attributes: Attributes, texts: ElementTexts) {
  const shown = shallowRef<{ order: Order; day: string; game: Game }>();
  const Rules = shallowRef<Component>();
  const failure = shallowRef<unknown>();
  const today = ref(localDay(Date.now()));
  let turn = 0;

  async function find(day: string, afresh: boolean) {
    const order = orderOf(attributes, day);
    const game = (!afresh && (await soundGame(order.slot))) || (await gameFor(order));
    return { order, game };
  }

  /** A classic grid has none to show. */
  async function loadRules(): Promise<void> {
    const [rules] = await Promise.all([
      import("./EmbeddedRules.vue"),
      texts.load("guide", "clues"),
    ]);
    Rules.value = rules.default;
  }

  async function open({ afresh = false } = {}): Promise<void> {
    const [own, day] = [++turn, today.value];
    try {
      const worded = texts.load();
      // A fault, too, waits for its words.
      const [{ order, game }] = await Promise.all([
        find(day, afresh).finally(() => worded),
        worded,
      ]);
      if (!isClassic(game.puzzle)) await loadRules();
      if (own !== turn) return;
      [shown.value, failure.value] = [{ order, day, game }, undefined];
      // A game that was only looked at leaves nothing on the reader's device.
      if (afresh) keep(order.slot, game);
    } catch (error) {
      await texts.load("parse").catch(console.warn);
      if (own === turn) [shown.value, failure.value] = [undefined, error];
    }
  }

  function save(played: Game): void {
    const { order } = shown.value!;
    const game = keptGame(order.slot)?.id === played.id ? withKept(order.slot, played) : played;
    keep(order.slot, game);
    shown.value = { ...shown.value!, game };
  }

  const isOutdated = computed(
    () =>
      attributes.seed === "daily" &&
      !attributes.puzzle &&
      shown.value &&
      shown.value.day !== today.value,
  );

  const { puzzle, kind, level, seed } = toRefs(attributes);
  watch([puzzle, kind, level, seed], () => open(), { immediate: true });
  watch(
    () => attributes.language,
    () => texts.load().catch(console.warn),
  );
  useInterval(LOOK_AT_CLOCK_MS, () => (today.value = localDay(Date.now())));
  // Midnight takes no one's puzzle from under their hands. They get a button.
  watch(isOutdated, (is) => {
    const game = shown.value?.game;
    if (is && (game!.log.length === 0 || game!.status !== "playing")) void open();
  });
  useEvent(window, "storage", ({ key }) => {
    if (key !== KEY || !shown.value) return;
    const { order, game } = shown.value;
    const isUnplayed = game.log.length === 0;
    shown.value = {
      ...shown.value,
      game: (isUnplayed && keptGame(order.slot)) || withKept(order.slot, game),
    };
  });

  return { shown, Rules, failure, isOutdated, open, save };
}
