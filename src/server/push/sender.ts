import { createECDH } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import type { PushPayload } from "../../contract/push.ts";
import { HOUR, SECOND } from "../calendar.ts";
import type { PushAnswer } from "./answers.ts";

/** What a 4,096-byte message leaves after encryption's header, tag and padding mark. */
export const MAX_PAYLOAD_BYTES = 3993;
const TIMEOUT = 10 * SECOND;
const MAX_REASON = 500;

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

export interface Outgoing {
  endpoint: string;
  p256dh: string;
  auth: string;
  payload: PushPayload;
  ttlSeconds: number;
}

export function makeVapidKeys(): VapidKeys {
  const curve = createECDH("prime256v1");
  curve.generateKeys();
  // Node drops a private key's leading zero bytes.
  const privateKey = Buffer.from(curve.getPrivateKey("hex").padStart(64, "0"), "hex");
  return {
    publicKey: curve.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}

/** Microsoft gives it in a header, and the others in the body. */
async function reasonIn(response: IncomingMessage, { pathname, search }: URL): Promise<string> {
  let text = String(response.headers["x-wns-error-description"] ?? "");
  try {
    for await (const chunk of response.setEncoding("utf8")) {
      if ((text += chunk).length > 10 * MAX_REASON) break;
    }
  } catch {
    // The status stands, whatever became of the body.
  }
  // The address is its subscriber's secret, and the reason is for the log.
  for (const secret of (pathname + search).match(/[^/?&=]{20,}/g) ?? []) {
    text = text.replaceAll(secret, "…");
  }
  return text.replace(/\s+/g, " ").trim().slice(0, MAX_REASON);
}

/** Encrypts, signs and posts messages. It follows no redirect. */
export class PushSender {
  readonly #keys: VapidKeys;
  readonly #contact: string;
  readonly #agent: Agent;
  readonly #signatures = new Map<string, string>();
  #signedAt = 0;

  /** `ca` replaces the trusted certificate authorities. */
  constructor(keys: VapidKeys, contact: string, ca?: string) {
    this.#keys = keys;
    this.#contact = contact;
    this.#agent = new Agent({ keepAlive: true, timeout: TIMEOUT, ca });
  }

  /** Signing costs more than encrypting, and Apple asks for at most one new token an hour. */
  async #authorization(origin: string): Promise<string> {
    const { getVapidHeaders } = await import("web-push");
    if (Date.now() - this.#signedAt > 6 * HOUR) {
      this.#signatures.clear();
      this.#signedAt = Date.now();
    }
    const { publicKey, privateKey } = this.#keys;
    const signature =
      this.#signatures.get(origin) ??
      getVapidHeaders(origin, this.#contact, publicKey, privateKey, "aes128gcm").Authorization;
    this.#signatures.set(origin, signature);
    return signature;
  }

  async send({ endpoint, p256dh, auth, payload, ttlSeconds }: Outgoing) {
    const plain = Buffer.from(JSON.stringify(payload));
    if (plain.length > MAX_PAYLOAD_BYTES) {
      throw new RangeError(`A push payload is at most ${MAX_PAYLOAD_BYTES} bytes.`);
    }
    const { encrypt } = await import("web-push");
    const url = new URL(endpoint);
    const headers = {
      authorization: await this.#authorization(url.origin),
      "content-type": "application/octet-stream",
      "content-encoding": "aes128gcm",
      ttl: ttlSeconds,
    };
    const { cipherText } = encrypt(p256dh, auth, plain, "aes128gcm");

    return new Promise<PushAnswer>((resolve, reject) => {
      const post = request(url, { method: "POST", headers, agent: this.#agent }, (response) => {
        post.off("error", reject).on("error", () => {});
        const answer = {
          status: response.statusCode!,
          retryAfter: response.headers["retry-after"],
        };
        resolve(reasonIn(response, url).then((reason) => ({ ...answer, reason })));
      });
      const timer = setTimeout(() => post.destroy(new Error("No answer in time")), TIMEOUT);
      post.on("close", () => clearTimeout(timer));
      post.on("error", reject);
      post.end(cipherText);
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}
