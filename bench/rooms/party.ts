import { setTimeout as sleep } from "node:timers/promises";

export interface Guest {
  url: string;
  cookie: string;
  /** The room's, under the API. */
  path: string;
}

export async function call<Reply>(guest: Guest, method: string, part: string, body?: object) {
  const response = await fetch(guest.url + guest.path + part, {
    method,
    headers: { cookie: guest.cookie, ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${part}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

async function newGuest(url: string, path: string): Promise<Guest> {
  const response = await fetch(`${url}/api/guest`, { method: "POST" });
  await response.text();
  return { url, path, cookie: response.headers.get("set-cookie")!.split(";")[0]! };
}

/** A room of guests, spread over the instances. The first owns it. */
export async function gather(urls: string[], size: number, mode: string): Promise<Guest[]> {
  const owner = await newGuest(urls[0]!, "/api/rooms");
  const { code } = await call<{ code: string }>(owner, "POST", "", { mode, name: "Player 0" });
  owner.path += `/${code}`;
  const others = Array.from({ length: size - 1 }, async (_, index) => {
    const guest = await newGuest(urls[(index + 1) % urls.length]!, owner.path);
    await call(guest, "POST", "/join", { name: `Player ${index + 1}` });
    return guest;
  });
  return [owner, ...(await Promise.all(others))];
}

export async function whenState<View extends { state: string }>(guest: Guest, state: string) {
  for (; ; await sleep(100)) {
    const view = await call<View>(guest, "GET", "");
    if (view.state === state) return view;
  }
}
