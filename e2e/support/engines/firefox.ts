import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findFirefox } from "../../../scripts/lib/programs.js";
import { launch } from "./processes.ts";

/** Marionette frames each message as its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let buffer = Buffer.alloc(0);
  for await (const chunk of socket) {
    buffer = Buffer.concat([buffer, chunk]);
    for (let colon; (colon = buffer.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(buffer.subarray(0, colon));
      if (buffer.length < end) break;
      yield JSON.parse(buffer.subarray(colon + 1, end));
      buffer = buffer.subarray(end);
    }
  }
}

/** Debian has no geckodriver, but Firefox takes WebDriver's commands itself, through Marionette. */
export async function startFirefox({ home, proxyPort, cleanUps }) {
  const preferences = {
    "marionette.port": 0,
    "intl.accept_languages": "en-GB",
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", home];
  launch(cleanUps, findFirefox(), flags, { HOME: home });

  let port;
  await expect(() => {
    port = Number(readFileSync(join(home, "MarionetteActivePort"), "utf8"));
    expect(port).toBeGreaterThan(0);
  }).toPass({ timeout: 60_000, intervals: [100] });
  const socket = connect(port, "127.0.0.1");
  cleanUps.push(() => socket.destroy());
  await once(socket, "connect");
  const messages = messagesFrom(socket);
  // Its greeting.
  await messages.next();

  let id = 0;
  async function send(command, body = {}) {
    const text = JSON.stringify([0, ++id, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`Firefox: ${command}: ${error.error}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession");
  return (command, body) => send(command, command === "TakeScreenshot" ? { full: false } : body);
}
