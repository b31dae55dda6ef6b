import { build } from "rolldown";
import { benchBundle } from "../../scripts/lib/bundle.js";

export default async function bundleArcade() {
  await build(benchBundle("arcade", "e2e/support"));
}
