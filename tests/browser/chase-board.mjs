// What the chase's tests share.

import { expect } from "./fixture.mjs";

export const OPEN_FIELD = "A...-....-....-...B";
export const HUGE = "1000_1000_0_999_999_0_.166667.A";

export const expectPiece = (page, player, square) =>
  expect(page.locator(`.piece.player-${player.toLowerCase()}`)).toHaveAttribute(
    "data-square",
    square,
  );

export const expectInLink = (page, name, value) =>
  expect.poll(() => new URLSearchParams(page.url().split("?")[1]).get(name)).toBe(value);
