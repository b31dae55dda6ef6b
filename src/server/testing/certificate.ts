import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A self-signed certificate for 127.0.0.1, written to a folder. */
export function makeCertificate(folder: string) {
  const [certFile, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -nodes -days 2 -newkey rsa:2048 -subj /CN=ninedots-test";
  const name = ["-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-out", certFile, "-keyout", keyFile];
  execFileSync("openssl", [...request.split(" "), ...name, ...files], { stdio: "ignore" });
  const [cert, key] = [readFileSync(certFile, "utf8"), readFileSync(keyFile, "utf8")];
  return { certFile, keyFile, cert, key };
}
