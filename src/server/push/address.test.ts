import { expect, test } from "vitest";
import { serviceOf } from "./address.ts";

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", "fcm.googleapis.com"],
  ["https://FCM.googleapis.com:443/x", "fcm.googleapis.com"],
  ["https://updates.push.services.mozilla.com/wpush/v2/x", "*.push.services.mozilla.com"],
  ["https://web.push.apple.com/x", "*.push.apple.com"],
  ["https://wns2-par02p.notify.windows.com/w/?token=x", "*.notify.windows.com"],
  ["https://push.example.org:8443/x", "push.example.org:8443"],
])("%s is on %s", (endpoint, service) => {
  expect(serviceOf(endpoint, ["push.example.org:8443"])).toBe(service);
});

test.each([
  "http://fcm.googleapis.com/x",
  "https://fcm.googleapis.com:8443/x",
  "https://fcm.googleapis.com.example.org/x",
  "https://fcm.googleapis.com@example.org/x",
  "https://user:secret@fcm.googleapis.com/x",
  "https://example.org\\@fcm.googleapis.com/x",
  "https://example.org/fcm.googleapis.com",
  "https://example.org#.push.apple.com",
  "https://notpush.apple.com/x",
  "https://fcm.googleapis.com/\u0000",
  "https://push.example.org/x",
  "https://127.0.0.1/x",
  "https://[::1]/x",
  "https://192.0.2.1/x",
  "file:///x",
  "",
])("%j is refused", (endpoint) => {
  expect(serviceOf(endpoint, ["push.example.org:8443"])).toBeUndefined();
});
