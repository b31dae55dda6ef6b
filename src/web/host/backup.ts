import type { ErrorReply } from "../../contract/errors.ts";
import { ApiError } from "../offline/api.ts";
import { download } from "../shell/share.ts";

function unreachable(): never {
  throw new ApiError("unreachable");
}

/** The one reply that is not JSON, and that may take as long as it needs. */
export async function downloadBackup(password: string): Promise<void> {
  const response = await fetch("/api/host/backup", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ password }),
  }).catch(unreachable);
  const { status, headers } = response;
  const name = /filename="(.+)"/.exec(headers.get("Content-Disposition") ?? "")?.[1];
  if (response.ok && name) return download(name, await response.blob().catch(unreachable));
  const { code } = (await response.json().catch(unreachable)) as Partial<ErrorReply>;
  throw new ApiError(code ?? "unreachable", status, Number(headers.get("Retry-After")) || 0);
}
