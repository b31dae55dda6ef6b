import { rulesFor } from "ninedots-sudoku/game";
import { ref } from "vue";
import { APP_HEADER, PLAYER_HEADER, REPEAT_HEADER } from "../../contract/constants.ts";
import type { ErrorCode, ErrorReply } from "../../contract/errors.ts";
import type { Reply, RouteKey, Sent } from "../../contract/routes.ts";
import { uuid } from "../shell/uuid.ts";
import { hasServer } from "./hosting.ts";

export class ApiError extends Error {
  readonly code: ErrorCode | "unreachable";
  readonly status: number;
  /** How long the server asked us to wait, or 0. */
  readonly waitSeconds: number;

  constructor(code: ApiError["code"], status = 0, waitSeconds = 0) {
    super(code);
    this.code = code;
    this.status = status;
    this.waitSeconds = waitSeconds;
  }
}

export const failedWith = (error: unknown, ...codes: ApiError["code"][]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** Whether our own server answered the last request. `navigator.onLine` cannot know that. */
export const reachable = ref(hasServer && navigator.onLine);

export interface Request<Key extends RouteKey> {
  params?: Sent<Key, "params">;
  query?: Sent<Key, "query">;
  body?: Sent<Key, "body">;
  /** The server refuses the request unless its cookie is this player's. */
  asPlayer?: number;
  timeoutMs?: number;
  /** The request goes out even if the page is closing. Browsers allow that for small bodies. */
  keepalive?: boolean;
}

function urlOf(path: string, params: object = {}, query: object = {}): string {
  const values = new Map(Object.entries(params));
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(values.get(name)));
  const search = new URLSearchParams(
    Object.entries(query).filter(([, value]) => value !== undefined),
  );
  return String(search) ? `${filled}?${search}` : filled;
}

/** Safari has `AbortSignal.timeout` only from 16. */
export function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** By address, the last request that may have been carried out without our hearing of it. */
const unanswered = new Map<string, { text?: string; key: string }>();

/** The same key as before for the same request, so that pressing a button again creates nothing twice. */
function repeatKeyFor(url: string, text?: string): string {
  const last = unanswered.get(url);
  const key = last && last.text === text ? last.key : uuid();
  unanswered.set(url, { text, key });
  return key;
}

export async function api<Key extends RouteKey>(
  route: Key,
  { params, query, body, asPlayer, keepalive, timeoutMs = 30_000 }: Request<Key> = {},
): Promise<Reply<Key>> {
  if (!hasServer) throw new ApiError("unreachable");
  const [method, path] = route.split(" ") as [string, string];
  const url = urlOf(path, params as object, query as object);
  const text = body ? JSON.stringify(body) : undefined;
  const headers = new Headers({ Accept: "application/json", [APP_HEADER]: "1" });
  if (method === "POST") headers.set(REPEAT_HEADER, repeatKeyFor(url, text));
  if (body) headers.set("Content-Type", "application/json");
  if (asPlayer) headers.set(PLAYER_HEADER, String(asPlayer));

  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, {
      method,
      headers,
      body: text,
      cache: "no-store",
      keepalive,
      signal: abortAfter(timeoutMs),
    });
    const json = await response.text();
    // A captive portal or a proxy's error page answers too, but not with our JSON.
    reply = JSON.parse(json);
    await rulesFor(json);
  } catch {
    reachable.value = false;
    throw new ApiError("unreachable");
  }
  const failure = reply as Partial<ErrorReply> | null;
  reachable.value = response.ok || failure?.status === "error";
  if (method === "POST" && response.ok) unanswered.delete(url);
  if (response.ok) return reply as Reply<Key>;
  const wait = Number(response.headers.get("Retry-After")) || 0;
  throw new ApiError(failure?.code ?? "unreachable", response.status, wait);
}
