// A browser's own translation, which swaps the page's text nodes for elements.

import { expect, test } from "./fixture.mjs";
import { openTab, openTool, press } from "./page.mjs";

/** Runs in the page. "Translates" into capitals now, and again whenever the page changes. */
function startTranslator(reorders) {
  const font = (...nodes) => {
    const element = document.createElement("font");
    element.append(...nodes);
    return element;
  };
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    for (const node of found) {
      if (!node.parentElement.closest("font, script, style, svg, textarea, option"))
        node.replaceWith(font(font(node.data.toUpperCase())));
    }
    // Another word order moves the bold numbers and the menus to the end of their sentence.
    for (const bold of reorders ? document.querySelectorAll("#question > :is(b, .word)") : [])
      bold.parentElement.append(font(bold));
  }
  translate();
  const observer = new MutationObserver(() => {
    setTimeout(translate, 30);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

for (const reorders of [false, true]) {
  test(`the page follows its sliders and buttons while it is translated${reorders ? " and reordered" : ""}`, async ({
    page,
    open,
    drag,
  }) => {
    await open("#/knight?n=8&k=3&x=1&y=2");
    await page.evaluate(startTranslator, reorders);
    await page
      .locator("h1 font")
      .first()
      .evaluate((font) => Object.assign(font, { id: "first-translation" }));
    await drag("#n", 5);
    await drag("#k", 5);
    await expect(page.locator("#answer")).toHaveText("4.98%");
    await expect(page.locator("#question b")).toHaveText([/\(1,\s2\)/, /5\s×\s5/, "5"]);
    await expect(page.locator("#exact")).toHaveText(/^1,632 OF THE 8⁵ = 32,768 .* 51\/1,024$/);
    await expect(
      page.locator("#first-translation"),
      "what did not change stays translated",
    ).toHaveText("BOARDWALK");

    await openTool(page, "hide");
    await expect(page.locator("#answer")).toHaveText("?");
    await openTool(page, "hide");
    await page.getByRole("tab", { name: /chase/i }).click();
    await expect(page.locator("#answer")).toHaveText("A WINS");
    await openTab(page, "boards");
    await press(page, /open field/i);
    await expect(page.locator("#answer")).toHaveText("B WINS");
  });
}
