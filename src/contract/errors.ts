/** Every error's code, with the HTTP status that it comes with. */
export const ERROR_STATUS = {
  "invalid-request": 400,
  "body-too-large": 413,
  "unsupported-media-type": 415,
  "not-found": 404,
  "cross-site": 403,
  /** Comes with Retry-After. */
  "rate-limited": 429,
  "database-unavailable": 503,
  "workers-unavailable": 503,
  "disk-full": 507,
  internal: 500,
  /** The data is in a version that this client does not read. */
  "update-required": 409,

  /** No cookie, or one that is no longer valid. */
  "sign-in-required": 401,
  /** The cookie is a guest's. */
  "account-required": 401,
  "wrong-player": 409,
  "wrong-credentials": 401,
  "wrong-password": 403,
  "email-invalid": 400,
  "email-taken": 409,
  "name-invalid": 400,
  "name-too-long": 400,
  "name-taken": 409,
  "password-too-short": 400,
  "password-too-long": 400,
  "password-mismatch": 400,
  "player-not-found": 404,

  "sign-on-off": 404,
  "provider-unreachable": 503,
  "sign-on-expired": 409,
  "sign-on-declined": 403,
  "sign-on-failed": 403,
  "sign-on-stale": 403,
  "identity-taken": 409,
  "identity-differs": 403,
  /** In place of the password, for an account that has none. */
  "confirmation-required": 403,
  "password-unset": 409,
  "notice-too-long": 400,

  "host-required": 403,
  "account-suspended": 403,
  "last-host": 409,
  /** A host may do this only to someone else. */
  "own-account": 409,
  "host-link-unknown": 403,
  "invite-required": 403,
  "invite-unknown": 403,
  "too-many-invitations": 409,
  /** A flag or a variable decides it. */
  "setting-fixed": 409,
  "port-taken": 409,
  "this-computer-only": 403,
  "game-not-offered": 403,
  "result-not-found": 404,

  "backups-off": 409,
  "backup-not-found": 404,
  "backup-too-large": 413,
  "backup-damaged": 422,
  "backup-too-new": 422,
  /** Nothing can be written to the folder of backups. */
  "backup-failed": 507,
  "other-instances": 409,
  "restore-under-way": 409,
  /** It was given up or interrupted, and changed nothing. */
  "restore-not-found": 404,

  /** Also for a group that the caller is not in. */
  "group-not-found": 404,
  "group-code-unknown": 404,
  "group-full": 409,
  "group-archived": 409,
  "too-many-groups": 409,
  "leader-required": 403,
  "last-leader": 409,
  "rankings-off": 403,
  "class-required": 409,
  "joining-off": 403,
  "not-for-pupils": 403,
  "key-unknown": 401,
  "wrong-pictures": 401,

  /** Also for a room that is not open to the caller. */
  "room-not-found": 404,
  "room-full": 409,
  "room-locked": 403,
  "room-removed": 404,
  /** The same player has sent other moves for that time, from another tab or device. */
  "run-differs": 409,
  "owner-required": 403,
  "nickname-too-long": 400,
  "no-players": 409,
  "round-not-open": 409,
  "round-under-way": 409,
  "hints-off": 403,

  "game-not-found": 404,
  "too-many-games": 409,
  "no-room": 409,
  "game-too-large": 413,
  "handover-code-unknown": 404,
  "handover-code-own": 400,
  "invalid-blank-count": 400,
  "no-unique-solution": 422,
  /** The id already names a result or run of someone else. */
  "id-taken": 409,

  "run-not-found": 404,
  /** It was finished with other inputs. */
  "run-already-finished": 409,
  /** It expired or was abandoned. */
  "run-closed": 410,
  /** It cannot have been played yet. Comes with Retry-After, and is worth retrying. */
  "run-too-early": 422,
  "run-too-long": 400,
  "invalid-inputs": 400,
  "unknown-rules": 422,
  /** The seed is another player's, or another run has used it. */
  "seed-refused": 403,
  "too-many-runs": 409,
  "replay-not-found": 404,
  /** A daily run, while that day's attempts are open. */
  "replay-hidden": 403,
  "reported-scores-off": 403,

  "maze-not-found": 404,
  "maze-invalid": 422,
  "too-many-mazes": 409,
  /** A trial has the very inputs of another player's best. */
  "run-copied": 409,

  "follow-self": 400,
  "team-full": 409,

  "daily-already-played": 409,
  "daily-not-started": 409,
  "daily-closed": 410,
  "daily-wrong-grid": 422,
  "daily-no-aids": 403,
  "day-not-found": 404,

  "assignment-not-found": 404,
  "too-many-assignments": 409,
  "title-invalid": 400,
  "due-invalid": 400,
  "start-invalid": 400,
  "assignment-started": 409,
  "plan-not-found": 404,
  "subgroup-not-found": 404,
  "too-many-subgroups": 409,
  "wrong-grid": 422,
  "challenge-not-found": 404,
  "challenge-full": 409,
  "challenge-tried": 409,
  "game-unfinished": 409,
  "daily-still-open": 409,

  "push-service-unknown": 400,
  "push-keys-invalid": 400,
  "push-not-subscribed": 409,
  "time-zone-unknown": 400,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every error. `message` is English, for developers; the app translates `code`. */
export interface ErrorReply {
  status: "error";
  code: ErrorCode;
  message: string;
}
