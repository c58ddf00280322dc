// The menus that the question's words open.

import { range } from "d3-array";
import type { Phrase } from "#solver";
import type { Menu, MenuItem, View } from "../../../core/puzzle.ts";
import { ifPossible } from "../../../core/refusal.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { plain } from "../../../text/rich.ts";
import { scrollTo } from "../../../widgets/controls.ts";
import { type CardId, finiteK } from "../../cards/state.ts";
import { isNumber, type Setting, settingOf } from "../setting.ts";
import type { DrawsScreen } from "../state.ts";
import { type Change, linkWith, setParams } from "./change.ts";
import { knobOn, knobsOf, numberKnobId } from "./knobs.ts";
import {
  apply,
  constant,
  everyPart,
  isComparison,
  numberIn,
  type Path,
  parityOf,
  RELATIONS,
  withPart,
  word,
  written,
} from "./phrase.ts";
import { labelName, menuId, quantity, statement } from "./sentence.ts";

const MOST_OFFERED = 13;

function things(): Record<keyof typeof text.draws.things, Change> {
  const [red, blue] = text.draws.colours;
  return {
    coin: { bag: "H,T", ask: "count(H)>=1" },
    die: { bag: "1..6", ask: "sum>=7" },
    loaded: { bag: "1..5,6:3", ask: "count(6)>=1" },
    spinner: { bag: "0:1/2,1:1/4,2:1/8,5:1/8", ask: "sum>=3" },
    deck: { bag: "1..13:4", back: "0", ask: "alike>=2" },
    bag: { bag: `${red}:3,${blue}:2`, back: "0", ask: `count(${red})=2` },
    picked: {
      bag: `${red}:3,${blue};${red},${blue}:3`,
      pick: "1,1",
      names: "A,B",
      ask: "bag=A",
      given: `last=${red}`,
    },
    turns: { bag: "H,T;1..6", ask: "draw(1)=H and draw(2)=6" },
  };
}

function cardItem({ update }: DrawsScreen, id: CardId, label: string): MenuItem {
  const choose = () => {
    update({ open: [id] });
    scrollTo("panel");
  };
  return { id: `open-${id}`, label, choose };
}

function thingMenu(screen: DrawsScreen): Menu {
  const { setting, state, update } = screen;
  const words = text.draws;
  const thing = ([id, { ask, given, ...own }]: [string, Change]): MenuItem => {
    const bags = { back: undefined, pick: undefined, names: undefined, ...own };
    // The question stays, if it can be asked of the new thing.
    const stays = () => !given && ifPossible(() => settingOf(linkWith(state.problem, bags)));
    const fresh = { ...bags, ask, given, until: undefined };
    const more = { slide: undefined, words: undefined, view: undefined };
    const choose = () =>
      stays()
        ? setParams(screen, bags, more)
        : setParams(screen, fresh, { ...more, k: state.k === Infinity ? 2 : state.k });
    return {
      id: `thing-${id}`,
      label: words.things[id as keyof typeof words.things],
      isChosen: id === setting.thing,
      choose,
    };
  };
  const knobs = knobsOf(setting, state.k).filter(({ id }) => !id.startsWith("number"));
  const slide = ({ id, label }: (typeof knobs)[number]) => ({
    label: words.menus.slide(label),
    isChosen: id === knobOn(screen)?.id,
    choose: () => update({ slide: id }),
  });
  return {
    label: words.traits.bag,
    groups: [
      Object.entries(things()).map(thing),
      [cardItem(screen, "moves", words.menus.editBags)],
      knobs.map(slide),
    ],
  };
}

const lastLabel = ({ labels, thing }: Setting): string =>
  thing === "die" || thing === "loaded" ? labels[labels.length - 1] : labels[0];
export const someComesUp = (setting: Setting): Phrase =>
  apply(">=", word("count", lastLabel(setting)), constant(1));

function timesMenu(screen: DrawsScreen): Menu {
  const { setting, state } = screen;
  const words = text.draws.menus;
  const until = written(setting.until ?? apply("=", word("last"), constant(lastLabel(setting))));
  const item = (id: string, label: string, stops: boolean, k: number) => ({
    ...{ id, label, isChosen: stops === Boolean(setting.until) && k === state.k },
    choose: () =>
      setParams(screen, { until: stops ? until : undefined }, { k, lastK: finiteK(state) }),
  });
  const items = [
    item("times-fixed", words.fixed, false, finiteK(state)),
    item("times-until", words.until, true, Infinity),
    item("times-both", words.untilOrK, true, finiteK(state)),
  ];
  return { label: text.draws.traits.until, groups: [items] };
}

/** All that the menus offer. */
export function quantitiesOf(setting: Setting): Phrase[][] {
  const { labels, pick } = setting;
  const some = labels.length > MOST_OFFERED ? [labels[0], labels[labels.length - 1]] : labels;
  const [first, second] = [word("draw", "1"), word("draw", "2")];
  const ofNumbers = [
    ...["sum", "product", "max", "min", "matches"].map((it) => word(it)),
    apply("abs", apply("-", first, second)),
  ];
  return [
    [...(pick.length > 0 ? [word("bag")] : []), ...(labels.every(isNumber) ? ofNumbers : [])],
    some.map((it) => word("count", it)),
    [first, second, word("last")],
    [
      ...["draws", "different", "alike", "streak"].map((it) => word(it)),
      word("streak", lastLabel(setting)),
    ],
  ];
}

/** The labels that a quantity may be, where it is one. */
function labelsOf(
  { bags, pick, labels }: Setting,
  { op, labels: [place] }: Phrase,
): string[] | undefined {
  if (op === "bag") return pick.map(({ name }) => name);
  if (op === "draw" && pick.length === 0)
    return bags[(Number(place) - 1) % bags.length].map(({ name }) => name);
  return op === "draw" || op === "last" ? labels : undefined;
}

export const hasAverage = (setting: Setting, phrase: Phrase): boolean =>
  labelsOf(setting, phrase)?.every(isNumber) ?? true;

/** An event about this quantity, as like `before` as it can be. */
export function eventAbout(setting: Setting, subject: Phrase, before?: Phrase): Phrase {
  const labels = labelsOf(setting, subject);
  const number = before && isComparison(before) && !parityOf(before) && numberIn(before.parts[1]);
  if (labels)
    return apply("=", subject, constant(number && labels.includes(number) ? number : labels[0]));
  return number && subject.op !== "count"
    ? apply(before.op, subject, constant(number))
    : apply(">=", subject, constant(subject.op === "count" ? 1 : 2));
}

/** What can be done to any clause. */
function joining(screen: DrawsScreen, phrase: Phrase, path: Path): MenuItem[] {
  const { setting } = screen;
  const words = text.draws.menus;
  const item = (id: string, label: string, next?: Phrase) => ({
    id: `clause-${id}`,
    label,
    choose: () => setParams(screen, withPart(setting, path, next)),
  });
  const more = eventAbout(setting, word("draw", "1"));
  const isNeeded =
    path[0] === "ask" &&
    !everyPart(setting).some((it) => it.path[0] === "ask" && ["and", "or"].includes(it.phrase.op));
  return [
    item("and", words.and, apply("and", phrase, more)),
    item("or", words.or, apply("or", phrase, more)),
    item("not", words.not, apply("not", phrase)),
    ...(isNeeded ? [] : [item("remove", words.remove)]),
    cardItem(screen, "formula", words.formula),
  ];
}

function whatMenu(screen: DrawsScreen, phrase: Phrase, path: Path): Menu {
  const { setting } = screen;
  const words = text.draws.menus;
  const isAverage = path[0] === "ask" && !setting.isEvent;
  const present = isAverage ? phrase : (parityOf(phrase)?.[0] ?? phrase.parts[0]);
  const to = (next: Phrase) => () => setParams(screen, withPart(setting, path, next));
  const item = (it: Phrase) => ({
    label: plain(quantity(setting, it)),
    isChosen: same(it, present),
    choose: to(isAverage ? it : eventAbout(setting, it, phrase)),
  });
  const offered = quantitiesOf(setting).map((all) =>
    all.filter((it) => !isAverage || hasAverage(setting, it)).map(item),
  );
  const [first] = setting.labels;
  const row = phrase.op === "seen" ? phrase.labels : undefined;
  const longer = setting.labels.slice(0, MOST_OFFERED).map((it) => ({
    label: words.longer(labelName(setting, it)),
    choose: to(word("seen", ...(row ?? []), it)),
  }));
  const shorter =
    row && row.length > 1
      ? [{ label: words.shorter, choose: to(word("seen", ...row.slice(0, -1))) }]
      : [];
  const groups = row
    ? [[...longer, ...shorter], joining(screen, phrase, path), ...offered]
    : [
        ...offered,
        [
          isAverage
            ? cardItem(screen, "formula", words.formula)
            : { id: "in-a-row", label: words.inARow, choose: to(word("seen", first, first)) },
        ],
      ];
  return { label: words.what, groups: groups.filter((it) => it.length > 0) };
}

function howMenu(screen: DrawsScreen, phrase: Phrase, path: Path): Menu {
  const { setting } = screen;
  const words = text.draws;
  const parity = parityOf(phrase);
  const [left, right] = parity ? [parity[0], constant(2)] : phrase.parts;
  const [labels, isNumeric] = [labelsOf(setting, left), hasAverage(setting, left)];
  const slide = numberKnobId([...path, 1]);
  const item = (label: string, next: Phrase) => ({
    ...{ label, isChosen: same(next, phrase) },
    choose: () =>
      setParams(
        screen,
        withPart(setting, path, next),
        numberIn(next.parts[1]) && !parityOf(next) ? { slide } : {},
      ),
  });
  const op = parity ? "=" : phrase.op;
  const near = Math.round(Number(numberIn(right))) || 1;
  const first = near < 0 ? near - 2 : Math.max(0, near - 2);
  const values =
    labels && labels.length <= MOST_OFFERED
      ? labels
      : isNumeric
        ? range(first, first + 5).map(String)
        : (labels ?? []).slice(0, MOST_OFFERED);
  const relations = RELATIONS.slice(0, isNumeric ? undefined : 2).map((it) =>
    item(
      `${(isNumeric ? words.counted : words.relations)[it]} ${plain(quantity(setting, right))}`.trim(),
      apply(it, left, right),
    ),
  );
  const parities = words.parity.map((name, rest) =>
    item(name, apply("=", apply("mod", left, constant(2)), constant(rest))),
  );
  const others = [
    ...(left.op === "count" ? [item(words.everyTime, apply("=", left, word("draws")))] : []),
    ...(labels && left.op !== "bag" && !same(left, word("draw", "1"))
      ? [item(quantity(setting, word("draw", "1")), apply(op, left, word("draw", "1")))]
      : []),
    ...(numberIn(right) && !parity && left.op !== "bag"
      ? [
          {
            id: "to-slider",
            label: words.menus.slideNumber,
            choose: () => screen.update({ slide }),
          },
        ]
      : []),
  ];
  const each = values.map((it) => item(labelName(setting, it), apply(op, left, constant(it))));
  return {
    label: statement(setting, phrase),
    groups: [
      [...relations, ...(isNumeric ? parities : [])],
      [...each.filter((it) => !it.isChosen), ...others],
      joining(screen, phrase, path),
    ],
  };
}

function measureMenu(screen: DrawsScreen): Menu {
  const { setting } = screen;
  const { ask, subject, isEvent, given } = setting;
  const words = text.draws.menus;
  const averaged =
    hasAverage(setting, subject) && subject.op !== "seen" ? subject : someComesUp(setting).parts[0];
  const item = (id: string, label: string, isChosen: boolean, next: Phrase) => ({
    ...{ id, label, isChosen },
    choose: () => setParams(screen, { ask: written(isChosen ? ask : next) }),
  });
  const condition = () =>
    setParams(screen, { given: given ? undefined : written(someComesUp(setting)) });
  return {
    label: text.draws.traits.ask,
    groups: [
      [
        item("ask-chance", words.chance, isEvent, eventAbout(setting, ask)),
        item("ask-average", words.average, !isEvent, averaged),
      ],
      [
        { id: "ask-given", label: given ? words.noCondition : words.condition, choose: condition },
        cardItem(screen, "formula", words.formula),
      ],
    ],
  };
}

export function menusOf(screen: DrawsScreen): View["menus"] {
  const { setting } = screen;
  const words = text.draws;
  const choices = (label: string, all: [string, boolean, Change][]) => (): Menu => ({
    label,
    groups: [
      all.map(([label, isChosen, change]) => ({
        label,
        isChosen,
        choose: () => setParams(screen, change),
      })),
    ],
  });
  const ofPart = ({ phrase, path }: { phrase: Phrase; path: Path }): [string, () => Menu][] => {
    const joins = choices(
      words.menus.join,
      (["and", "or"] as const).map((op) => [
        words[op],
        op === phrase.op,
        withPart(setting, path, { ...phrase, op }),
      ]),
    );
    return [
      [menuId("what", path), () => whatMenu(screen, phrase, path)],
      [menuId("how", path), () => howMenu(screen, phrase, path)],
      [
        menuId("not", path),
        choices(words.menus.join, [
          [words.menus.noNot, false, withPart(setting, path, phrase.parts[0] ?? phrase)],
        ]),
      ],
      ...phrase.parts.map((_, at): [string, () => Menu] => [menuId(`join${at}`, path), joins]),
    ];
  };
  return {
    thing: () => thingMenu(screen),
    times: () => timesMenu(screen),
    measure: () => measureMenu(screen),
    back: choices(
      words.traits.back,
      [1, 0, 2].map((it) => [words.back[it], it === setting.back, { back: String(it) }]),
    ),
    ...Object.fromEntries(
      everyPart(setting)
        .filter(({ phrase }) => phrase.op !== "constant")
        .flatMap(ofPart),
    ),
  };
}
