import { button } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test("a refused sign-in says how long to wait", async ({ page, request }) => {
  for (let i = 0; i < 10; i++) {
    await request.post("/user/login", { data: { email: "Ada", password: "a guess" } });
  }
  await page.goto("/user/login");
  await page.getByLabel("Email or name").fill("Ada");
  await page.getByLabel("Password").fill("another guess");
  await button(page, "Sign in").click();
  await expect(page.getByText(/Too many tries. Try again in 1[45] minutes./)).toBeVisible();
});
