import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixture.mjs";

/** Runs axe's rules, and its optional one on the size of targets, on the page as it is now. */
export async function expectAccessible(page, label, runOnly) {
  const { violations } = await new AxeBuilder({ page })
    // The page has no frames, so axe needs no second page in which to gather their results.
    .setLegacyMode()
    .options({
      resultTypes: ["violations"],
      ...(runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } }),
    })
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect(found, label).toEqual([]);
}

/** A theme changes only colours, so the dark one is held to the rules on those. */
export async function expectAccessibleInBothThemes(page, label) {
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page, label);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html[data-theme=dark], html[data-layout=worksheet]")).toBeAttached();
  await expectAccessible(page, label, ["color-contrast", "link-in-text-block"]);
}
