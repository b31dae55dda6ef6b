/** A setup or a level that the rules do not allow, or a rules version that they do not know. */
export class InvalidSetupError extends Error {
  override readonly name = "InvalidSetupError";
}

export type InputsFault = "malformed" | "unordered" | "out-of-range" | "oversized";

/** Inputs, or a tick count, that no game could have recorded. */
export class InvalidInputsError extends Error {
  override readonly name = "InvalidInputsError";
  readonly reason: InputsFault;

  constructor(reason: InputsFault, message: string) {
    super(message);
    this.reason = reason;
  }
}
