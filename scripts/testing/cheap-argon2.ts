// The real Argon2id at its lowest cost, as the tests make thousands of accounts.
// A server that a test starts as a process of its own hashes at the full cost.
import { createRequire } from "node:module";

const argon2 = createRequire(import.meta.url)("@node-rs/argon2");

export const { verify } = argon2;
export const hash = (password, cost) =>
  argon2.hash(password, { ...cost, memoryCost: 8, timeCost: 1 });
