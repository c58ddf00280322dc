import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixture.mjs";

/** Runs axe's rules, and its optional one on the size of targets, on the page as it is now. */
export async function expectAccessible(page, label) {
  const { violations } = await new AxeBuilder({ page })
    // The page has no frames, so axe needs no second page in which to gather their results.
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect(found, label).toEqual([]);
}
