import { get, type IncomingMessage } from "node:http";

export interface ServerEvent {
  id?: number;
  event?: string;
  /** Parsed from JSON. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each test knows its own events
  data: any;
}

/** Calls `onEvent` for each server-sent event of a reply. */
function readEvents(reply: IncomingMessage, onEvent: (event: ServerEvent) => void): void {
  let rest = "";
  reply.setEncoding("utf8").on("data", (chunk: string) => {
    const blocks = (rest + chunk).split("\n\n");
    rest = blocks.pop()!;
    for (const block of blocks) {
      const field = (name: RegExp) => name.exec(block)?.[1];
      const [id, data] = [field(/^id: (.*)/m), field(/^data: (.*)/m)];
      if (data === undefined) continue;
      onEvent({ id: id ? +id : undefined, event: field(/^event: (.*)/m), data: JSON.parse(data) });
    }
  });
}

export function openStream(url: string, headers: Record<string, string>): Promise<IncomingMessage> {
  return new Promise((resolve, reject) =>
    get(url, { headers, agent: false }, (reply) => resolve(reply.on("error", () => {}))).on(
      "error",
      reject,
    ),
  );
}

/** Opens a stream as a client, and gathers its events until it ends. */
export async function listenTo(
  { url, cookie }: { url: string; cookie: string },
  path: string,
  headers: Record<string, string> = {},
  onEvent?: (event: ServerEvent) => void,
) {
  const reply = await openStream(url + path, { cookie, ...headers });
  const events: ServerEvent[] = [];
  readEvents(reply, onEvent ?? ((event) => events.push(event)));
  const ended = new Promise<void>((resolve) => reply.once("close", resolve));
  return { status: reply.statusCode, events, ended, close: () => void reply.destroy() };
}
