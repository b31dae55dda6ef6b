import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** Checks a VAPID header as a push service does, and returns its key and claims. */
export function verifyVapid(authorization: string) {
  const [, head, claims, signature, publicKey] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    authorization,
  );
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString("base64url"),
  );
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  if (
    !verify(
      "sha256",
      signed,
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    )
  ) {
    throw new Error("The VAPID signature is wrong");
  }
  return { publicKey, ...JSON.parse(Buffer.from(claims, "base64url").toString()) };
}

/** A push service on loopback. Each of its browsers decrypts what it is sent into an inbox. */
export async function listenAsPushService({ cert, key }: { cert: string; key: string }) {
  const browsers = new Map();
  const server = createServer({ cert, key }, async (request, response) => {
    const browser = browsers.get(request.url);
    const body = await buffer(request);
    const payload = JSON.parse(ece.decrypt(body, { version: "aes128gcm", ...browser.secrets }));
    browser.inbox.push({ ...payload, headers: request.headers });
    const answer = await (browser.answers.shift() ?? [201]);
    if (answer === "hang up") request.socket.destroy();
    else response.writeHead(answer[0], answer[1]).end(answer[2]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;

  function newBrowser() {
    const path = `/${randomUUID()}`;
    const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
    const keys = {
      p256dh: privateKey.generateKeys("base64url"),
      auth: authSecret.toString("base64url"),
    };
    const browser = {
      subscription: { endpoint: `https://${host}${path}`, keys },
      secrets: { privateKey, authSecret },
      inbox: [],
      /** The next answers, as [status, headers, body], a promise of that, or "hang up". Then 201. */
      answers: [],
      tags: () => browser.inbox.map(({ tag }) => tag),
    };
    browsers.set(path, browser);
    return browser;
  }
  return { host, newBrowser, close: () => server.close().closeAllConnections() };
}
