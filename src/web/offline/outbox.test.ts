import { expect, test, vi } from "vitest";

const { stores, api } = vi.hoisted(() => ({
  stores: { runs: new Map(), results: new Map(), outbox: new Map() },
  api: vi.fn(),
}));
vi.mock("./identity.ts", () => ({ ownerOf: () => "guest" }));
vi.mock("./api.ts", () => ({ api, ApiError: Error, failedWith: () => false }));
vi.mock("./storage.ts", () => {
  const objectStore = (name) => ({
    get: (id) => stores[name].get(id),
    put: (record) => stores[name].set(record.id, record),
    delete: ([, id]) => stores[name].delete(id),
  });
  return {
    readAll: (name) => [...stores[name].values()],
    write: (_names, work) => work({ objectStore }),
  };
});

test("a trial that the server did not count is marked, and is not sent again", async () => {
  const { sendOutbox } = await import("./outbox.ts");
  for (const id of ["a", "b", "c"]) {
    stores.runs.set(id, { id, trial: { track: "X" } });
    stores.outbox.set(id, { id, queuedAt: 1 });
  }
  api
    .mockResolvedValueOnce({ counted: true })
    .mockResolvedValueOnce({ counted: false })
    .mockRejectedValueOnce(Object.assign(new Error(), { code: "run-copied" }));
  await sendOutbox({ guest: true });
  const marks = [...stores.runs.values()].map(({ uncounted }) => uncounted);
  expect([marks, stores.outbox.size]).toEqual([[undefined, "before-maker", "run-copied"], 0]);
});
