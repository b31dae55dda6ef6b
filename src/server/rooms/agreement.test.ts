// Plays rooms at random. Each member's page follows the events from the moment it read the room.
import fc from "fast-check";
import { digitsOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { memberOf, pointsFor, withEvent } from "../../contract/room-rules.ts";
import { filledOn, standingsOf, stepsOf } from "../../web/rooms/standings/standings.ts";
import { HOUR, SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { gridOf } from "./boards.ts";
import { change, comeBack, join, leave, notePresence, readmit, requireIn } from "./members.ts";
import { makeMove } from "./moves.ts";
import { settingsWith } from "./opening.ts";
import { countDown, endEarly, endPacman, followClock, isOn } from "./rounds.ts";
import { Draft, newState } from "./state.ts";
import { viewOf } from "./views.ts";

const DEAL = {
  puzzle: "..34..12..4343.1",
  solution: "1234341221434321",
  spare: [5, 0, 9, 14, 1, 4, 8],
};
const LEADER = 1;

let moveCount = 0;
function write(draft, id, count, isRight) {
  for (let turn = 0; turn < count && draft.room.state === "playing"; turn++) {
    const member = requireIn(draft.room, id);
    if (draft.room.round.mode === "pacman" || member.place) return;
    const [grid, right] = [gridOf(draft.state, member), DEAL.solution].map(digitsOf);
    const cell = grid.findIndex((digit, at) => digit !== right[at]);
    const digit = isRight ? right[cell] : (right[cell] % 4) + 1;
    makeMove(draft, id, { id: `move ${++moveCount}` }, { type: "digit", cells: [cell], digit });
  }
}

/** `id` is a player's, and `n` any number from 0 to 8. */
const ACTS = {
  join: (draft, id, n) =>
    join(draft, { id, name: "Sam", role: n === 0 ? "watcher" : "player", leads: id === LEADER }),
  leave: (draft, id) => leave(draft, requireIn(draft.room, id).id, false),
  remove: (draft, id) =>
    id !== draft.room.owner && leave(draft, requireIn(draft.room, id).id, true),
  readmit,
  ease: (draft, id, n) => change(draft, requireIn(draft.room, id).id, { easier: n % 3 }),
  vanish: (draft, id) => notePresence(draft, new Map([[id, HOUR]])),
  comeBack,
  solve: (draft, id, n) => write(draft, id, n, true),
  slip: (draft, id) => write(draft, id, 1, false),
  end: (draft, _, n) => n < 3 && endEarly(draft),
  start(draft, _, n) {
    if (isOn(draft.state)) return;
    const mode = ["race", "race", "together", "pacman"][n % 4];
    const deal = mode === "pacman" ? { setup: { seed: 1, rules: 1, reserve: 99 } } : DEAL;
    countDown(draft, settingsWith({ mode, minutes: 1 }), deal, draft.now + 3 * SECOND);
  },
};
const OFTEN = ["join", "join", "solve", "solve", "solve", "start", "setClock"];
const step = fc.tuple(
  fc.constantFrom(...Object.keys(ACTS), ...OFTEN),
  fc.integer({ min: 1, max: 6 }),
  fc.nat(8),
);

function read(state, id) {
  const { players, watchers, ...view } = JSON.parse(
    JSON.stringify(viewOf(state, memberOf(state.room, id), 0)),
  );
  return { ...view, members: [...players, ...watchers] };
}
const byId = (members) => members.toSorted((a, b) => a.id - b.id);

function expectFairPlaces({ members, round }) {
  const placed = members.filter(({ place }) => place !== null);
  for (const one of placed) {
    expect(one.place).toBe(1 + placed.filter(({ place }) => place < one.place).length);
    if (round.mode !== "together") expect(one.gained).toBe(pointsFor(one.place, one.score));
    const ahead = placed.filter(({ place }) => place < one.place);
    if (one.score > 0) expect(ahead.filter(({ score }) => score === 0)).toEqual([]);
  }
  const onPodium = stepsOf(standingsOf({ members, round, state: "over", blanks: 7 })).flat();
  expect(onPodium.map(({ member, rank }) => [member.id, rank]).sort()).toEqual(
    placed.flatMap(({ id, place, score }) => (score > 0 && place <= 3 ? [[id, place]] : [])).sort(),
  );
}

test("places, points, the podium and every page agree, whoever comes and goes", () => {
  let roundsEnded = 0;
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    let state = newState("AAAAAA", settingsWith({}), 1);
    let [passed, wrongBy, startedAt] = [0, 0, 0];
    const pages = new Map();
    /** Each member's points from the rounds before this one. */
    const banked = new Map();

    for (const [act, id, n] of steps) {
      const jump = act === "setClock" ? (n - 4) * HOUR : 0;
      [passed, wrongBy] = [passed + n * SECOND, wrongBy + jump];
      const draft = new Draft(state, 10_000 * HOUR + passed + wrongBy);
      followClock(draft, jump);
      try {
        draft.tryOut(() => ACTS[act]?.(draft, id, n));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
      }
      const scores = new Map([1, 2, 3, 4, 5].map((one) => [one, ((one * n) % 3) * 100]));
      if (draft.state.judging) endPacman(draft, draft.room.round.number, scores);

      for (const { event } of JSON.parse(JSON.stringify(draft.added))) {
        for (const [reader, page] of pages) pages.set(reader, withEvent(page, event));
        if (event.type === "joined") banked.set(event.player, 0);
        if (event.type === "ended") roundsEnded++;
        if (event.type !== "countdown") continue;
        startedAt = passed + 3 * SECOND;
        for (const one of [...draft.room.members, ...draft.room.removed])
          banked.set(one.id, one.points);
      }
      const { room } = (state = draft.state);

      for (const reader of pages.keys()) if (!memberOf(room, reader)) pages.delete(reader);
      for (const { id: reader, points, gained } of room.members) {
        if (!pages.has(reader)) pages.set(reader, read(state, reader));
        expect(byId(pages.get(reader).members)).toEqual(byId(room.members));
        expect(pages.get(reader).round).toEqual(room.round);
        expect(points).toBe(banked.get(reader) + gained);
      }
      if (memberOf(room, LEADER)?.away === false) expect(room.owner).toBe(LEADER);
      if (room.state === "over") expectFairPlaces(room);
      if (!isOn(state)) continue;
      expect(draft.now - room.round.startsAt).toBe(passed - startedAt);
      if (room.puzzle && room.round.mode === "together") {
        const grid = gridOf(state, { id: 0 });
        expect(filledOn(room)).toBe(room.blanks - grid.replace(/\d/g, "").length);
      }
    }
  });
  fc.assert(property, { numRuns: 40 });
  expect(roundsEnded).toBeGreaterThan(40);
});
