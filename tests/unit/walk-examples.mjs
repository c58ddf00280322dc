// The gallery's walks, with the strips on which released links pose coins, dice and birthdays.

import { everyExample } from "../../www/tools/examples/list.ts";

const die = (sides) => Array.from({ length: sides }, (_, face) => `${face + 1},0,1`).join(";");

export const WALKS = {
  coins:
    "#/knight?n=11&h=1&k=10&x=0&y=0&moves=0,0,1;1,0,1&edge=stay&ask=at&to=5,0&numbers=count&view=position",
  twoDice: `#/knight?n=13&h=1&k=2&x=0&y=0&moves=${die(6)}&ask=at&to=7,0&numbers=count&view=position`,
  six: "#/knight?map=.F&k=4&x=0&y=0&moves=0,0,5;1,0,1&ask=flag&open=lasts,why&view=position",
  ...Object.fromEntries(everyExample().filter(([, link]) => /^#\/(knight|robots)/.test(link))),
  ruin: "#/knight?map=O.....F&k=6&x=3&y=0&moves=-1,0,3;1,0,2&ask=flag&view=position",
  birthdays: `#/robots?n=12&h=1&k=1&moves=${die(12)}&edge=wrap&robots=0,0,12&numbers=percent`,
};
