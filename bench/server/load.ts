// A load generator on bare sockets: Node's HTTP client is slower than the server it would measure.
import { connect } from "node:net";

const CONNECTIONS = 16;

export interface Request {
  /** Latencies are collected under this name. */
  kind: string;
  text: string;
}

export function httpRequest(kind: string, line: string, cookie: string, body?: object): Request {
  const json = body ? JSON.stringify(body) : "";
  const content = body
    ? `content-type: application/json\r\ncontent-length: ${json.length}\r\n`
    : "";
  return {
    kind,
    text: `${line} HTTP/1.1\r\nhost: bench\r\ncookie: ${cookie}\r\n${content}\r\n${json}`,
  };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

/** Each connection sends its next request when the last is answered. Anything but 200 throws. */
export async function load(url: string, seconds: number, next: () => Request) {
  const latencies: Record<string, number[]> = {};
  const start = performance.now();
  let answered = 0;

  const converse = () =>
    new Promise<void>((resolve, reject) => {
      const socket = connect(Number(new URL(url).port), "127.0.0.1").setNoDelay();
      let [kind, sentAt, missing] = ["", 0, 0];

      function send() {
        sentAt = performance.now();
        if (sentAt - start > seconds * 1000) return void socket.end(resolve);
        const request = next();
        kind = request.kind;
        socket.write(request.text);
      }

      socket.on("connect", send).on("error", reject);
      socket.on("data", (chunk) => {
        if (missing === 0) {
          const bodyAt = chunk.indexOf("\r\n\r\n") + 4;
          const head = chunk.toString("latin1", 0, bodyAt);
          if (!head.startsWith("HTTP/1.1 200"))
            return void socket.destroy(new Error(String(chunk)));
          missing = bodyAt + Number(/content-length: (\d+)/i.exec(head)![1]);
        }
        missing -= chunk.length;
        if (missing > 0) return;
        (latencies[kind] ??= []).push(performance.now() - sentAt);
        answered++;
        send();
      });
    });

  await Promise.all(Array.from({ length: CONNECTIONS }, converse));
  return { rate: answered / ((performance.now() - start) / 1000), latencies };
}
