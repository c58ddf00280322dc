// What the chase's tests share.

import { expect } from "./fixture.mjs";

export const OPEN_FIELD = "A...-....-....-...B";
export const HUGE = "1000_1000_0_999_999_0_.166667.A";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const expectPiece = (page, player, square) =>
  expect(page.locator(`.piece.player-${player.toLowerCase()}`)).toHaveAttribute(
    "data-square",
    square,
  );

/** The middle of square (x, y) of an n × n board, on the screen. */
export async function middleOf(page, n, x, y) {
  const box = await page.locator(".surface").boundingBox();
  return [box.x + ((x + 0.5) * box.width) / n, box.y + ((n - y - 0.5) * box.height) / n];
}

export const expectInLink = (page, name, value) =>
  expect.poll(() => new URLSearchParams(page.url().split("?")[1]).get(name)).toBe(value);
