// The ways in for someone who has only a code or a card.
import { plainCode } from "../../contract/group-rules.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Call, Router } from "../http/router.ts";
import { countAttempt, limitGuesses, networkOf } from "../players/attempts.ts";
import { describePlayer } from "../players/players.ts";
import { endSession, setCookie, startSession } from "../players/sessions.ts";
import { setGuestAside } from "../players/shared-device.ts";
import type { Services } from "../services.ts";
import { guessCode, inGuessingTurn, lockedGroupByCode, unknownCode } from "./codes.ts";
import { faceOf, groupById } from "./groups.ts";
import { noteWrongGuess } from "./guesses.ts";
import { createPupils, pupilsOf } from "./pupils.ts";

type Caller = Pick<Call<"POST /api/pupils/join">, "request" | "reply" | "player">;

const unknownKey = () => new ApiError("key-unknown", "No pupil has this key.");

export function addPupilSignIn(route: Router, services: Services): void {
  const { db, now } = services;

  const cardByKey = (key: string, reader = db.read) =>
    reader.selectFrom("pupil_cards").select("player_id").where("key", "=", key).executeTakeFirst();

  /** A guest's games on a school's tablet may be anyone's, so they are never merged in. */
  async function signIn(call: Caller, key: string) {
    const { token, ...reply } = await db.writeUnder([], async (tx: Tx) => {
      const id = (await cardByKey(key, tx))?.player_id;
      if (id) await lockPlayers(tx, id);
      // The pupil may have been reset or deleted meanwhile.
      if (!id || !(await cardByKey(key, tx))) throw unknownKey();
      if (!call.player?.guest) await endSession(tx, services, call.request);
      const player = await describePlayer(tx, id);
      const group = (await groupById(tx, player.pupil!.classId))!;
      const code = group.code_open ? group.code : null;
      return { player, code, token: await startSession(tx, services, id) };
    });
    if (call.player?.guest) setGuestAside(services, call);
    setCookie(services, call, token);
    return reply;
  }

  route("POST /api/groups/look-up", async (call) => {
    const group = await guessCode(services, call);
    const pupils = (await pupilsOf(db.read, group.id).execute()).map(({ id, name }) => ({
      id,
      name,
    }));
    return { ...faceOf(group), pupilsMayJoin: group.pupils_may_join === 1, pupils };
  });

  route("POST /api/pupils/sign-in", async (call) => {
    const key = plainCode(call.body.key);
    await inGuessingTurn(call, (network) =>
      limitGuesses(services, { keysByAddress: network }, async () => {
        if (!(await cardByKey(key))) throw unknownKey();
      }),
    );
    return signIn(call, key);
  });

  route("POST /api/pupils/sign-in-by-pictures", async (call) => {
    const { playerId, pictures } = call.body;
    const group = await guessCode(services, call);
    const pupil = await pupilsOf(db.read, group.id).where("id", "=", playerId).executeTakeFirst();
    if (!pupil) throw new ApiError("player-not-found", "This class has no such pupil.");
    // Counted by the key, so that a reset starts the count afresh.
    const counted = { picturesByPupilDaily: pupil.key, picturesByPupil: pupil.key };
    await limitGuesses(services, counted, async () => {
      if (pictures.join(" ") === pupil.pictures) return;
      await db.writeFor(pupil.id, (tx) => noteWrongGuess(tx, pupil.id, now()));
      throw new ApiError("wrong-pictures", "These are not the pupil's pictures, in their order.");
    });
    return signIn(call, pupil.key);
  });

  route("POST /api/pupils/join", async (call) => {
    await guessCode(services, call);
    await countAttempt(services, { signUpsByAddress: networkOf(call.request.ip) });
    const [card] = await db.writeUnder([], async (tx) => {
      const group = await lockedGroupByCode(tx, call.body.code);
      if (!group) throw unknownCode();
      if (!group.pupils_may_join) {
        throw new ApiError("joining-off", "This group's leaders add its pupils themselves.");
      }
      return createPupils(tx, group, [call.body.name], now());
    });
    return { ...(await signIn(call, card!.key)), card: card! };
  });
}
