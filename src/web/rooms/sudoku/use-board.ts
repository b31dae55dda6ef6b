// A player's Sudoku in a room: the moves that the server has stored, with their own on top until it has.
import { applyMove, type LogEntry, type Gesture, looksSame, type Move } from "ninedots-sudoku/game";
import { moveFor, type BoardState, positionOf, redoFor, undoFor } from "ninedots-sudoku/game";
import { computed, onScopeDispose, ref, shallowRef } from "vue";
import { withEntry } from "../../../contract/room-rules.ts";
import { api, failedWith } from "../../offline/api.ts";
import { report } from "../../shell/errors.ts";
import { uuid } from "../../shell/uuid.ts";
import { keepUnsent, readUnsent } from "../unsent.ts";
import { useRoom, willPass } from "../use-room.ts";

const RETRY_MS = 700;

interface Pending {
  id: string;
  move: Move;
  /** It then waits only for its event. */
  acknowledgedAt?: number;
}

export function useBoard() {
  const { params, room, playerId, roundName, on, read } = useRoom();
  const by = String(playerId.value);
  const round = room.value.round!.number;
  const name = roundName();
  const pending = shallowRef<Pending[]>(readUnsent(name).moves ?? []);
  /** Moves are waiting, and the server does not answer. */
  const stuck = ref(false);
  let [sending, closed] = [false, false];
  let { cutOff } = readUnsent(name);

  const entryOf = ({ id, move }: Pending): LogEntry => ({ id, by, at: 0, ms: 0, move });
  const unsent = () => pending.value.filter(({ acknowledgedAt }) => !acknowledgedAt);
  const keep = () => keepUnsent(name, { moves: unsent(), cutOff });

  function drop(isDone: (move: Pending) => unknown): void {
    if (!pending.value.some(isDone)) return;
    pending.value = pending.value.filter((move) => !isDone(move));
    keep();
  }

  const dropStored = () => drop(({ id }) => room.value.board.log.some((entry) => entry.id === id));
  dropStored();

  /** One at a time, so that they arrive in order. */
  async function send(): Promise<void> {
    if (sending) return;
    sending = true;
    for (let next = unsent()[0]; next && !closed; next = unsent()[0]) {
      const { id, move } = next;
      try {
        await api("POST /api/rooms/:code/moves", {
          params,
          body: { id, round, move },
          timeoutMs: 6000,
        });
        [next.acknowledgedAt, stuck.value] = [performance.now(), false];
        cutOff &&= unsent().length > 0;
        keep();
      } catch (error) {
        stuck.value = willPass(error);
        cutOff ||= stuck.value;
        keep();
        if (stuck.value) await new Promise((done) => setTimeout(done, RETRY_MS));
        else drop((other) => other.id === id);
        if (!stuck.value && !failedWith(error, "round-not-open", "room-not-found")) report(error);
      }
    }
    sending = stuck.value = false;
  }
  void send();
  onScopeDispose(() => (closed = true));

  on({
    event(event) {
      if (event.type === "moved") drop(({ id }) => id === event.entry.id);
      if (event.type !== "filled" || event.player !== playerId.value) return;
      const own = pending.value.find(({ id }) => id === event.move);
      // A racer's move is not in its event, so one from another device has to be read.
      if (!own) return void read();
      room.value = { ...room.value, board: withEntry(room.value.board, entryOf(own)) };
      drop((other) => other === own);
    },
    read(askedAt) {
      dropStored();
      drop(({ acknowledgedAt = Infinity }) => acknowledgedAt < askedAt);
    },
  });

  const stored = computed(() => room.value.board.log);
  const puzzle = computed<string>((before) => room.value.puzzle ?? before!);
  const log = computed(() => [...stored.value, ...pending.value.map(entryOf)]);
  const position = computed<BoardState>((before) => {
    const now = positionOf({ puzzle: puzzle.value, log: log.value });
    return before && looksSame(before, now) && `${before.givens}` === `${now.givens}`
      ? before
      : now;
  });
  const undo = computed(() => undoFor(log.value, by));
  const redo = computed(() => redoFor(log.value, by));

  function make(move: Move | undefined): void {
    if (!move) return;
    pending.value = [...pending.value, { id: uuid(), move }];
    keep();
    void send();
  }

  function play(gesture: Gesture | "undo" | "redo"): void {
    if (gesture === "undo") return make(undo.value);
    if (gesture === "redo") return make(redo.value);
    const move = moveFor(position.value, gesture);
    if (move.type === "colour") return;
    if (!looksSame(position.value, applyMove(position.value, move))) make(move);
  }

  const canUndo = computed(() => Boolean(undo.value));
  const canRedo = computed(() => Boolean(redo.value));
  return { puzzle, log, position, stuck, canUndo, canRedo, play };
}
