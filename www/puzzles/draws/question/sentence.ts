// The question in words. Some of them open menus, which are named after the parts that they change.

import { groups } from "d3-array";
import type { Phrase, Weighted } from "#solver";
import type { Trait, Wording } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { type Catalogue, text } from "../../../text/index.ts";
import { plain, quoted } from "../../../text/rich.ts";
import { actOf, areCounts, isEven, isNumber, type Setting, totalOf } from "../setting.ts";
import { isEvent, numberIn, type Path, parityOf, type Relation } from "./phrase.ts";

type Mood = Parameters<Catalogue["draws"]["is"]>[2];

/** A longer list is cut short in the sentence. */
const MOST_LISTED = 7;
const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷" };

/** This may be users' text. */
export function labelName({ thing }: Setting, label: string): string {
  if (thing === "coin" && (label === "H" || label === "T")) return text.draws.sides[label];
  return isNumber(label) ? format.numeral(label) : label;
}

export const shareOf = (entry: Weighted, all: Weighted[]): string =>
  format.exactPercent({ ways: entry.ways, outOf: totalOf(all) });

/** Labels in a row whose numbers follow on, and which `alike` does not part, are one item. */
function inRanges<Item>(
  items: Item[],
  label: (item: Item) => string,
  alike: (item: Item) => unknown = () => 0,
): Item[][] {
  let run = 0;
  const follows = (item: Item, before?: Item) =>
    before &&
    /^-?\d+$/.test(label(item)) &&
    Number(label(item)) === Number(label(before)) + 1 &&
    alike(item) === alike(before);
  const runs = groups(items, (item, at) => (follows(item, items[at - 1]) ? run : ++run));
  return runs.flatMap(([, all]) => (all.length > 2 ? [all] : all.map((it) => [it])));
}

const rangeName = (setting: Setting, [first, ...rest]: string[]): string =>
  quoted(
    rest.length > 0
      ? text.draws.range(format.numeral(first), format.numeral(rest[rest.length - 1]))
      : labelName(setting, first),
  );

export const anyOf = (setting: Setting, labels: string[]): string =>
  text.draws.anyOf(inRanges(labels, String).map((it) => rangeName(setting, it)));

function entriesOf(setting: Setting, bag: Weighted[]): string[] {
  const words = text.draws;
  const asCounts = areCounts(bag) && !["spinner", "loaded"].includes(setting.thing);
  const entry = (run: Weighted[]) => {
    const [{ name, ways }, names] = [
      run[0],
      rangeName(
        setting,
        run.map((it) => it.name),
      ),
    ];
    if (asCounts && !isNumber(name)) return words.balls(names, ways);
    if (isEven(bag) && (ways === 1 || !asCounts)) return names;
    const weight = asCounts ? `×${format.whole(ways)}` : shareOf(run[0], bag);
    return `${names} (${run.length > 1 ? words.each(weight) : weight})`;
  };
  return inRanges(
    bag,
    (it) => it.name,
    (it) => it.ways,
  ).map(entry);
}

function contentsOf(setting: Setting, bag: Weighted[], most = MOST_LISTED): string {
  const entries = entriesOf(setting, bag);
  return entries.length > most
    ? `${entries.slice(0, most - 1).join(", ")}, …`
    : text.draws.allOf(entries);
}

export function quantity(setting: Setting, phrase: Phrase, isInner = false): string {
  const { op, labels, parts } = phrase;
  const [words, act] = [text.draws.quantities, actOf(setting)];
  if (isEvent(phrase)) return text.draws.oneIf(plain(event(setting, phrase, "given")));
  if (op === "constant") return quoted(labelName(setting, labels[0]));
  if (op === "draw") return words.draw(act, Number(labels[0]));
  if (op === "count") return words.count(anyOf(setting, labels));
  if (op === "streak" && labels.length > 0) return words.streakOf(anyOf(setting, labels));
  if (op === "bag") return words[setting.thing === "test" ? "person" : op];
  if (op === "abs" && parts[0].op === "-")
    return words.gap(
      ...(parts[0].parts.map((it) => quantity(setting, it, true)) as [string, string]),
    );
  if (op === "abs") return `|${quantity(setting, parts[0])}|`;
  if (op === "negative") return `−${quantity(setting, parts[0], true)}`;
  if (parts.length === 0) return words.plain(act)[op as keyof ReturnType<typeof words.plain>];
  const joined = parts.map((it) => quantity(setting, it, true)).join(` ${SIGNS[op] ?? op} `);
  return isInner ? `(${joined})` : joined;
}

export const menuId = (kind: string, path: Path): string => [kind, ...path].join("_");

export function event(setting: Setting, phrase: Phrase, mood: Mood, path: Path = ["ask"]): string {
  const { op, labels, parts } = phrase;
  const words = text.draws;
  const menu = (kind: string, inside: string) => `[[${menuId(kind, path)}|${inside}]]`;
  const part = (it: Phrase, at: number, own = mood) => event(setting, it, own, [...path, at]);
  if (op === "not") return words.not(part(parts[0], 0, "given"), mood, (it) => menu("not", it));
  if (op === "and" || op === "or") {
    const each = parts.map((it, at) =>
      ["and", "or"].includes(it.op) ? `(${part(it, at)})` : part(it, at),
    );
    return each.reduce(
      (all, it, at) => `${all} [[${menuId(`join${at}`, path)}|${words[op]}]] ${it}`,
    );
  }
  if (op === "seen")
    return menu(
      "what",
      words.seen(labels.map((it) => quoted(labelName(setting, it))).join(", "), mood),
    );
  const [[left, right], parity] = [parts, parityOf(phrase)];
  const relation = op as Relation;
  if (parity)
    return words.is(
      menu("what", quantity(setting, parity[0])),
      menu("how", words.parity[parity[1] ? 1 : 0]),
      mood,
    );
  const times = Number(numberIn(right));
  if (left.op === "count" && (Number.isInteger(times) || (op === "=" && right.op === "draws"))) {
    const often =
      right.op === "draws" ? words.everyTime : words.often(words.counted[relation], times);
    return `${menu("what", words.comesUp(anyOf(setting, left.labels), mood))} ${menu("how", often)}`;
  }
  const compared = `${words.relations[relation]} ${quantity(setting, right)}`.trim();
  return words.is(menu("what", quantity(setting, left)), menu("how", compared), mood);
}

/** An event as a statement with no menus, for a table's heading. */
export const statement = (setting: Setting, phrase: Phrase): string =>
  plain(event(setting, phrase, "given"));

function ruleOf(setting: Setting, k: number): string {
  const { thing, bags, pick, back, until, labels } = setting;
  const [words, [bag]] = [text.draws, bags];
  const stop = until && words.until(event(setting, until, "until", ["until"]), k);
  const shareIn = (own: Weighted[]) =>
    shareOf(own.find((it) => it.name === labels[0]) ?? { ...own[0], ways: 0 }, own);
  return words.rule[thing]({
    how: stop ?? `[[times|${k === Infinity ? words.endlessly : words.times(k)}]]`,
    back: `[[back|${words.back[back]}]]`,
    sides: bag.length,
    isFair: isEven(bag),
    first: quoted(labels[0]),
    bags: bags.map((own, at) => ({
      contents: contentsOf(setting, own),
      name: quoted(pick[at]?.name ?? ""),
      chance: pick[at] ? shareOf(pick[at], pick) : "",
      share: shareIn(own),
    })),
  });
}

export function wordingOf(setting: Setting, k: number): Wording {
  const { ask, given } = setting;
  const words = text.draws;
  const condition = given ? words.given(event(setting, given, "given", ["given"])) : "";
  const asked = setting.isEvent
    ? words.chance(event(setting, ask, "ask"), condition)
    : words.average(`[[what_ask|${quantity(setting, ask)}]]`, condition);
  return { rule: ruleOf(setting, k), ask: asked };
}

export function traitsOf(setting: Setting): Trait[] {
  const { bags, pick, back, until, ask, given } = setting;
  const names = text.draws.traits;
  const bagTraits = bags.map((bag, at) => ({
    name: `${names.bag} ${bags.length > 1 ? (pick[at]?.name ?? at + 1) : ""}`.trim(),
    value:
      plain(contentsOf(setting, bag, Infinity)) + (pick[at] ? `; ${shareOf(pick[at], pick)}` : ""),
    isUnsaid: entriesOf(setting, bag).length > MOST_LISTED,
  }));
  const each = (name: string, phrase: Phrase | undefined) =>
    phrase
      ? [
          {
            name,
            value: isEvent(phrase) ? statement(setting, phrase) : plain(quantity(setting, phrase)),
          },
        ]
      : [];
  return [
    ...bagTraits,
    { name: names.back, value: text.draws.back[back] },
    ...each(names.until, until),
    ...each(names.ask, ask),
    ...each(names.given, given),
  ];
}
