import type { Router } from "vue-router";
import { signOut } from "../account/session.ts";

/** Needs no network. The page that it leads to offers the class's names, for the second tap. */
export async function changePupil(router: Router): Promise<void> {
  await signOut();
  await router.replace("/join");
}
