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

/** States and labels are named in the reader's language. */
export const examplesOf = (
  names = encodeURI(text.examples.weatherStates),
  own = text.examples.labels,
) => ({
  dice: {
    twoDice: "#/draws?bag=1..6&k=2&ask=sum=7",
    coins: "#/draws?bag=H,T&k=10&ask=count(H)=5",
    six: "#/draws?bag=1..6&k=inf&until=last=6&ask=draws",
    deMere: "#/draws?bag=1..6&k=4&ask=count(6)>=1",
    patterns:
      "#/draws?bag=H,T&k=inf&until=seen(H,H)&ask=draws&open=compare&vs=bag=H,T%26until=seen(H,T)%26ask=draws",
    birthdays: "#/draws?bag=1..365&k=23&ask=alike>=2&words=birthdays",
  },
  bags: {
    sweets: `#/draws?bag=${own.orange}:6,${own.yellow}:4&back=0&k=2&ask=count("${own.orange}")=2&open=tree`,
    poker: "#/draws?bag=1..13:4&back=0&k=5&ask=alike=3+and+different=2",
    lottery: "#/draws?bag=1..49&back=0&k=6&ask=count(1..6)=6",
    coupons: "#/draws?bag=1..50&k=inf&until=different=50&ask=draws",
    polya: `#/draws?bag=${own.orange},${own.yellow}&back=2&k=9&ask=count("${own.orange}")=2`,
  },
  given: {
    children: `#/draws?bag=${own.girl},${own.boy}&k=2&ask=count("${own.girl}")=2&given=count("${own.girl}")>=1`,
    test: `#/draws?bag=${own.positive}:90,${own.negative}:10;${own.positive}:10,${own.negative}:90&pick=2,98&names=${own.ill},${own.well}&k=1&ask=bag="${own.ill}"&given=count("${own.positive}")=draws&words=test`,
    montyHall: "#/draws?bag=2,3;3;2&pick=1,1,1&k=1&ask=bag=2&given=last=3&open=tree",
  },
  games: {
    roulette:
      "#/knight?map=O...................F&k=inf&x=10&y=0&moves=-1,0,20;1,0,18&ask=flag&numbers=percent",
    chutes: `#/knight?map=${".".repeat(100)}F&k=inf&x=0&y=0&${die(6)}&edge=stay&ladders=${LADDERS}&fold=10&ask=time&open=lasts,why`,
  },
  boards: {
    maze: `#/knight?${MAZE}&k=inf&x=3&y=3&piece=king&edge=avoid&ask=flag&numbers=percent`,
    neverFalls: "#/knight?n=8&k=inf&x=0&y=0&edge=avoid&ask=return",
    wraps:
      "#/knight?n=7&k=6&x=0&y=0&piece=step&edge=wrap&ask=at&to=0,0&numbers=percent&view=position",
    lazy: "#/robots?n=5&k=20&rest=1/2",
  },
  chains: {
    // The Land of Oz, from Kemeny, Snell and Thompson.
    weather: `#/chain?matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&names=${names}&ask=at&to=1&k=3`,
    ruin: "#/chain?matrix=1,0,0,0,0;0.6,0,0.4,0,0;0,0.6,0,0.4,0;0,0,0.6,0,0.4;0,0,0,0,1&start=0,0,1,0,0&ask=reach&to=4&k=inf",
    brands: "#/chain?matrix=0.8,0.2;0.3,0.7&names=A,B&start=1000,500&ask=at&to=0&k=3",
    ehrenfest:
      "#/chain?matrix=0,1,0,0,0;1/4,0,3/4,0,0;0,1/2,0,1/2,0;0,0,3/4,0,1/4;0,0,0,1,0&ask=return&k=inf",
    deuce: `#/chain?matrix=1,0,0,0,0;0.4,0,0.6,0,0;0,0.4,0,0.6,0;0,0,0.4,0,0.6;0,0,0,0,1&names=${own.lost},40–A,40–40,A–40,${own.won}&start=0,0,1,0,0&ask=reach&to=4&k=inf`,
    pageRank:
      "#/chain?matrix=0,1/2,1/2,0,0;0,0,1,0,0;1/3,0,0,1/3,1/3;0,0,1/2,0,1/2;1,0,0,0,0&names=A,B,C,D,E&start=1,1,1,1,1&ask=at&to=2&k=inf",
  },
});

type Topics = ReturnType<typeof examplesOf>;
export type Topic = keyof Topics;
export type Example = { [Name in Topic]: keyof Topics[Name] }[Topic];

export const everyExample = () =>
  Object.values(examplesOf()).flatMap(Object.entries) as [Example, string][];

/** Those whose titles are true of their own k alone. */
export const TITLED_BY_K: Example[] = [
  "coins",
  "twoDice",
  "poker",
  "lottery",
  "children",
  "montyHall",
];
