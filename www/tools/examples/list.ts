// The gallery's examples, by topic. Each is a link and nothing more; its words are in the catalogues.

import { text } from "../../text/index.ts";

const die = (sides: number) =>
  `moves=${Array.from({ length: sides }, (_, face) => `${face + 1},0,1`).join(";")}`;
const MAZE = "map=......X.F-......X..-..X......-..X......-..X......-O.X......";
/** Milton Bradley's board, as Althoen, King and Schilling (1993) give it. */
const LADDERS = [
  "1,0,38,0;4,0,14,0;9,0,31,0;21,0,42,0;28,0,84,0;36,0,44,0;51,0,67,0;71,0,91,0;80,0,100,0",
  "16,0,6,0;47,0,26,0;49,0,11,0;56,0,53,0;62,0,19,0;64,0,60,0;87,0,24,0;93,0,73,0;95,0,75,0;98,0,78,0",
].join(";");

/** The weather's states are named in the reader's language. */
export const examplesOf = (names = encodeURI(text.examples.weatherStates)) => ({
  dice: {
    coins:
      "#/knight?n=11&h=1&k=10&x=0&y=0&moves=0,0,1;1,0,1&edge=stay&ask=at&to=5,0&numbers=count&view=position",
    twoDice: `#/knight?n=13&h=1&k=2&x=0&y=0&${die(6)}&ask=at&to=7,0&numbers=count&view=position`,
    six: "#/knight?map=.F&k=4&x=0&y=0&moves=0,0,5;1,0,1&ask=flag&open=lasts,why&view=position",
  },
  games: {
    ruin: "#/knight?map=O.....F&k=6&x=3&y=0&moves=-1,0,3;1,0,2&ask=flag&numbers=percent&view=position",
    roulette:
      "#/knight?map=O...................F&k=inf&x=10&y=0&moves=-1,0,20;1,0,18&ask=flag&numbers=percent",
    chutes: `#/knight?map=${".".repeat(100)}F&k=inf&x=0&y=0&${die(6)}&edge=stay&ladders=${LADDERS}&fold=10&ask=time&open=lasts,why`,
  },
  boards: {
    maze: `#/knight?${MAZE}&k=inf&x=3&y=3&piece=king&edge=avoid&ask=flag&numbers=percent`,
    neverFalls: "#/knight?n=8&k=inf&x=0&y=0&edge=avoid&ask=return",
    wraps:
      "#/knight?n=7&k=6&x=0&y=0&piece=step&edge=wrap&ask=at&to=0,0&numbers=percent&view=position",
  },
  more: {
    // The Land of Oz, from Kemeny, Snell and Thompson.
    weather: `#/knight?k=3&x=0&y=0&matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&names=${names}&ask=at&to=1,0&numbers=percent&open=moves,why,chain&view=position`,
    lazy: "#/robots?n=5&k=20&rest=1/2",
    birthdays: `#/robots?n=12&h=1&k=1&${die(12)}&edge=wrap&robots=0,0,12&numbers=percent`,
  },
});

type Topics = ReturnType<typeof examplesOf>;
export type Topic = keyof Topics;
export type Example = { [Name in Topic]: keyof Topics[Name] }[Topic];

export const everyExample = () =>
  Object.values(examplesOf()).flatMap(Object.entries) as [Example, string][];

/** Those whose titles are true of their own k alone. */
export const TITLED_BY_K: Example[] = ["coins", "twoDice", "birthdays"];
