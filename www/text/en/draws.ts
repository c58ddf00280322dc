import { allOf, anyOf, number, plural, runs } from "./count.ts";

/** Where an event stands: after "the chance that", "given that" or "until". Its verb may depend on that. */
type Mood = "ask" | "given" | "until";

/** What one draw is called. */
interface Act {
  one: string;
  last: string;
  many: string;
  slider: string;
  view: string;
}

/** The parts of the sentence that says what is drawn. `share` is that of the `first` label. */
interface Rule {
  how: string;
  back: string;
  sides: number;
  isFair: boolean;
  first: string;
  bags: { contents: string; name: string; chance: string; share: string }[];
}

const act = (one: string, many: string): Act => {
  const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
  return {
    one,
    last: `the last ${one}`,
    many,
    slider: `${capital(many)} k`,
    view: `${capital(one)} by ${one}`,
  };
};
const times = (k: number) => (k === 1 ? "once" : `${number(k)}\u00a0times`);

export const draws = {
  name: "Dice & bags",
  acts: {
    toss: act("toss", "tosses"),
    roll: act("roll", "rolls"),
    spin: act("spin", "spins"),
    draw: act("draw", "draws"),
    test: act("test", "tests"),
    birthday: { ...act("birthday", "birthdays"), slider: "People k", view: "One by one" },
  },
  things: {
    coin: "A coin",
    die: "A die",
    loaded: "A loaded die",
    spinner: "A spinner",
    deck: "A deck of cards",
    bag: "A bag of colours",
    picked: "One of several bags, at random",
    turns: "Several things in turn",
  },
  colours: ["red", "blue", "green", "yellow", "orange", "purple", "white", "black"],
  sides: { H: "heads", T: "tails" },
  coinFaces: ["H", "T"],
  rule: {
    coin: ({ how, isFair, bags }: Rule) =>
      `Toss [[thing|a coin${isFair ? "" : ` whose chance of heads is ${bags[0].share}`}]] ${how}.`,
    die: ({ how, sides }: Rule) =>
      `Roll [[thing|a die${sides === 6 ? "" : ` with ${plural(sides, { one: "# side", other: "# sides" })}`}]] ${how}.`,
    loaded: ({ how, bags }: Rule) =>
      `[[thing|A loaded die]] shows ${bags[0].contents}. Roll it ${how}.`,
    spinner: ({ how, bags }: Rule) =>
      `[[thing|A spinner]] shows ${bags[0].contents}. Spin it ${how}.`,
    deck: ({ how, back }: Rule) =>
      `[[thing|A deck]] has four cards of each rank from 1 to 13. Draw, ${back}, ${how}.`,
    bag: ({ how, back, bags }: Rule) =>
      `[[thing|A bag]] holds ${bags[0].contents}. Draw, ${back}, ${how}.`,
    picked: ({ how, back, bags }: Rule) =>
      `Pick [[thing|a bag at random]]: ${bags.map((it) => `**${it.name}** (${it.chance}) holds ${it.contents}`).join("; ")}. Draw from it, ${back}, ${how}.`,
    turns: ({ how, back, bags }: Rule) =>
      `[[thing|${bags.length} bags take turns]]: ${bags.map((it) => it.contents).join("; then ")}. Draw, ${back}, ${how}.`,
    birthdays: ({ how, sides }: Rule) =>
      `A birthday is [[thing|one of ${number(sides)} equally likely days]]. Ask someone new for theirs ${how}.`,
    test: ({ how, first, bags: [a, b] }: Rule) =>
      `A person is [[thing|${a.name} (${a.chance}) or ${b.name}]]. A test is ${first} for **${a.share}** of the ${a.name} and **${b.share}** of the ${b.name}. Test them ${how}.`,
  },
  times,
  endlessly: "for as long as possible",
  until: (event: string, k: number) =>
    `[[times|until]] ${event}${k < Infinity ? `, but at most **${times(k)}**` : ""}`,
  back: ["without putting back", "putting each back", "putting each back with another like it"],
  allOf,
  anyOf,
  range: (first: string, last: string) => `${first} to ${last}`,
  balls: (label: string, count: number) => `${number(count)}\u00a0${label}`,
  each: (weight: string) => `${weight} each`,
  chance: (event: string, given: string) => `What is [[measure|the chance]] that ${event}${given}?`,
  average: (quantity: string, given: string) =>
    `[[measure|On average]], what is ${quantity}${given}?`,
  given: (event: string) => `, given that ${event}`,
  and: "and",
  or: "or",
  not: (event: string, _: Mood, menu: (words: string) => string) =>
    `it is ${menu("false")} that (${event})`,
  is: (quantity: string, compared: string, _: Mood) => `${quantity} is ${compared}`,
  seen: (labels: string, _: Mood) => `the run “${labels}” comes up`,
  comesUp: (labels: string, _: Mood) => `${labels} comes up`,
  often: (relation: string, count: number) => `${relation} ${times(count)}`,
  everyTime: "every time",
  relations: {
    "=": "",
    "!=": "not",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
  },
  counted: {
    "=": "exactly",
    "!=": "not exactly",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
  },
  parity: ["even", "odd"],
  oneIf: (event: string) => `(1 if ${event}, and otherwise 0)`,
  quantities: {
    plain: ({ last, many }: Act) => ({
      draws: `the number of ${many}`,
      last,
      sum: "the total",
      product: "the product",
      max: "the largest number",
      min: "the smallest number",
      different: "the number of different results",
      alike: "the size of the largest matching group",
      streak: "the longest run of one result",
      matches: `the number of ${many} that equal their own place`,
    }),
    draw: ({ one }: Act, place: number) =>
      place < 4
        ? `the ${["first", "second", "third"][place - 1]} ${one}`
        : `${one} ${number(place)}`,
    count: (labels: string) => `the number of times that ${labels} comes up`,
    streakOf: (label: string) => `the longest run of ${label}`,
    gap: (one: string, other: string) => `the gap between ${one} and ${other}`,
    bag: "the bag",
    person: "the person",
  },
  traits: {
    bag: "Bag",
    back: "Putting back",
    until: "Until",
    ask: "Question",
    given: "Given that",
  },
  menus: {
    editBags: "Edit what is in it…",
    slide: (name: string) => `On the slider: ${name}`,
    slideNumber: "Put this number on the slider",
    fixed: "k times",
    until: "Until something happens",
    untilOrK: "Until something happens, at most k times",
    what: "What is looked at",
    inARow: "A run of results",
    longer: (label: string) => `Add ${label} to the run`,
    shorter: "Shorten the run",
    join: "How events are joined",
    and: "And…",
    or: "Or…",
    not: "The opposite",
    noNot: "True instead",
    remove: "Remove this part",
    chance: "The chance of an event",
    average: "The average of a quantity",
    condition: "Given that…",
    noCondition: "With nothing given",
    formula: "Type a formula…",
  },
  knobs: {
    sides: "Sides",
    days: "Days",
    numbers: "Numbers",
    chance: (name: string) => `P(${name})`,
    balls: (name: string) => `Balls: ${name}`,
  },
  views: {
    herd: "Watch 100",
    outcomes: "Every outcome",
    thousand: "1,000 tries",
    people: "1,000 people",
  },
  pictures: {
    things: "What is drawn from.",
    tooMany: "This question has too many values to draw.",
    even: (count: number) => `Equally likely outcomes: ${number(count)}.`,
    uneven: "These outcomes are not equally likely.",
    ruledOut: "The condition rules out the grey ones.",
    ticked: "The event has a ✓.",
    rows: "Each row comes from the one below, and is brightest where it is likeliest.",
    conditional: "All is given the condition.",
    grouped: (span: number) => `A bar holds ${number(span)} values.`,
    rest: (chance: string) => `Not shown: ${chance}.`,
    curves: "Normal curve and running total",
    normal: "Solid: the normal curve.",
    running: "Dashed: the running total.",
    onAverage: "What 1,000 give on average.",
    meet: (count: string, condition: string) =>
      `Of 1,000, on average **${count}** meet the condition: ${condition}.`,
    among: (yes: string, event: string, no: string) =>
      `■ **${yes}**: ${event}. ● **${no}**: otherwise.`,
  },
  none: {
    headline: "None",
    impossible: "The condition cannot happen.",
    noValue: "In some outcomes this has no value, so it has no average.",
    infinite: "Drawing may never stop, so the average is infinite.",
    never: (chance: string) => `The chance that drawing never stops is **${chance}**.`,
    tooMany: "There are too many states to work this out exactly.",
    run: "Estimate it by experiment",
    estimate: (count: number) =>
      `Only an estimate, from ${runs(count)}: there are too many states for an exact answer.`,
  },
  why: {
    title: "The working",
    hint: "Which outcomes count, and how likely is each?",
    hintGiven: "First set aside what the condition rules out.",
    counting: "By counting equally likely outcomes:",
    branches: "Multiply along each branch, and add the branches that count:",
    complement: "The opposite event is simpler, so take its branches from 1:",
    bayes: "By Bayes’ rule, the branches with the event, over all that meet the condition:",
    bars: "Add the chances of the values that count:",
    weighted: "Weight each value by its chance:",
    states: "Each draw’s chances come from those of the draw before.",
    linear: "The average of a sum is the sum of the averages, draw by draw.",
    otherwise: "otherwise",
    all: "All",
    alone: (chance: string) => `Without the condition it is **${chance}**.`,
    independent: "So the two events are independent.",
    dependent: "So the two events are not independent.",
    reversed: (chance: string) =>
      `The other way round, the condition given the event, it is **${chance}**.`,
  },
  tree: {
    fresh: "new",
    again: (count: number) => `seen ${count}×`,
    any: "any",
    how: "Multiply along a branch. Results that the question treats alike share one.",
  },
  chart: "The answer, against k",
  runs: {
    again: "Another 100",
    one: "Roll one",
    real: "Use real ones",
    back: "Back to the picture",
    invitation: "Make random runs, and see how near they come.",
    chance: "Estimated chance",
    average: "Estimated average",
    kept: (kept: number, all: number) =>
      `Thrown out, for failing the condition: **${number(all - kept)}** of ${number(all)}.`,
    hits: (hits: number, all: number) =>
      `The event happened in **${number(hits)} of ${number(all)}**.`,
    mean: (mean: string) => `Their mean is **${mean}**.`,
    happened: "✓ The event **happened**.",
    missed: "The event **did not happen**.",
    thrownOut: "The condition failed, so this run is **thrown out**.",
    gave: (value: string) => `This run gave **${value}**.`,
    byHand: "By hand:",
    tapBag: "Pick a bag at random, and tap it.",
    tapDraw: "Make a draw, and tap what came up.",
  },
  editor: {
    bags: "What is in the bags",
    formulas: "Formulas",
    label: "Label",
    name: "The bag’s name",
    weight: (name: string) => `Weight of ${name}`,
    add: (name: string) => `Add a ball: ${name}`,
    take: (name: string) => `Take out a ball: ${name}`,
    remove: (name: string) => `Remove ${name}`,
    addLabel: "Add a label",
    addBag: "Add a bag",
    takeTurns: "Let them take turns",
    pickOne: "Pick one at random",
    help: "A formula’s words:",
  },
};
