// The bags as pictures to edit, and the formulas as text.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Weighted } from "#solver";
import { splitLink } from "../../../core/link.ts";
import type { Card, Markup } from "../../../core/puzzle.ts";
import { isSolverError } from "../../../core/refusal.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { wordsFor } from "../../../text/refusal.ts";
import { button, signButton, typedIn } from "../../../widgets/controls.ts";
import { inlineToken } from "../picture/tokens.ts";
import { type Change, changed, linkWith, setParams } from "../question/change.ts";
import { FORMULAS, inQuotes, renamed, writtenBags } from "../question/phrase.ts";
import { areCounts, isNumber, settingOf } from "../setting.ts";
import type { DrawsScreen } from "../state.ts";

/** A bag with more labels is edited as text, and a label with more balls by its number. */
const [MOST_LABELS, MOST_BALLS] = [13, 12];

const entryOf = (name: string): Weighted => ({ name, weight: "1", ways: 1 });

/** It goes back to the value in use if what is typed is refused. */
const input = (
  label: string,
  value: string,
  accept: (typed: string) => void,
  kind = "",
): Markup => html`
  <input class=${kind} aria-label=${label} autocomplete="off" .value=${value}
    @change=${(event: Event) => {
      accept(typedIn(event).trim());
      (event.target as HTMLInputElement).value = value;
    }}>`;

const asWeight = (typed: string): string =>
  typed.replace(format.decimalMark(), ".").replace(/[,;:"]/g, "?");

const pickParams = (pick: Weighted[]): Change => ({
  pick: pick.map(({ weight }) => weight).join() || undefined,
  names: pick.map(({ name }) => inQuotes(name)).join() || undefined,
});

function bagEditor(screen: DrawsScreen, bag: Weighted[], place: number): Markup {
  const { setting } = screen;
  const [{ bags, pick, labels }, words] = [setting, text.draws.editor];
  const put = (next: Weighted[]) =>
    setParams(screen, { bag: writtenBags(bags.map((it) => (it === bag ? next : it))) });
  const row = (entry: Weighted) => {
    const { name, weight, ways } = entry;
    const weigh = (to: string | number) =>
      put(bag.map((it) => (it === entry ? { ...it, weight: String(to) } : it)));
    const rename = (to: string) =>
      setParams(screen, {
        bag: writtenBags(
          bags.map((all) => all.map((it) => (it.name === name ? { ...it, name: to } : it))),
        ),
        ...renamed(setting, name, to),
      });
    const balls = Array.from({ length: Math.min(ways, MOST_BALLS) }, () =>
      inlineToken(setting, name),
    );
    const tapped = html`
      <button class="balls" aria-label=${words.add(name)} title=${words.add(name)} @click=${() => weigh(ways + 1)}>${balls}${ways > MOST_BALLS ? "…" : ""} +</button>
      ${signButton("−", words.take(name), () => weigh(ways - 1), ways > 0)}`;
    return html`<li>
      ${input(words.label, name, rename, "name")} ${areCounts(bag) ? tapped : html`<span class="balls">${inlineToken(setting, name)}</span>`}
      ${input(words.weight(name), format.localised(weight), (typed) => weigh(asWeight(typed)))}
      ${signButton("×", words.remove(name), () => put(bag.filter((it) => it !== entry)), bag.length > 1)}
    </li>`;
  };
  const unused = [...labels, ...(labels.every(isNumber) ? [] : text.draws.colours)].find((it) =>
    bag.every(({ name }) => name !== it),
  );
  const next = unused ?? String(Math.max(0, ...labels.map(Number).filter(Number.isFinite)) + 1);
  const own = pick[place];
  const putOwn = (change: Partial<Weighted>) =>
    pickParams(pick.map((it) => (it === own ? { ...it, ...change } : it)));
  const drop = () =>
    setParams(screen, {
      bag: writtenBags(bags.filter((it) => it !== bag)),
      ...pickParams(pick.filter((it) => it !== own)),
    });
  const heading = html`<div class="row">
    <h3>${text.draws.traits.bag} ${own ? "" : place + 1}</h3>
    ${own && input(words.name, own.name, (name) => setParams(screen, { ...putOwn({ name }), ...renamed(setting, own.name, name) }), "name")}
    ${own && input(words.weight(own.name), format.localised(own.weight), (typed) => setParams(screen, putOwn({ weight: asWeight(typed) })))}
    ${signButton("×", words.remove(own?.name ?? String(place + 1)), drop)}
  </div>`;
  return html`<div class="bag-editor">
    ${bags.length > 1 ? heading : nothing}
    <ul>${bag.map(row)}</ul>
    <div class="actions">${button(words.addLabel, () => put([...bag, entryOf(next)]))}</div>
  </div>`;
}

/** What was typed stays in its field until it is right, with the mistake marked. */
function typedParam({ state, update }: DrawsScreen, name: keyof typeof text.draws.traits): Markup {
  const typed = state.draft?.name === name ? state.draft.typed : undefined;
  const faultIn = (text: string): unknown => {
    try {
      settingOf(linkWith(state.problem, { [name]: text }));
    } catch (thrown) {
      return isSolverError(thrown) && thrown.cause.kind === "badParam" && thrown.cause.name === name
        ? thrown.cause.why
        : thrown;
    }
  };
  const accept = (event: Event, typed = typedIn(event)) =>
    update((now) =>
      faultIn(typed) ? { draft: { name, typed } } : changed(now, { [name]: typed }),
    );
  const fault = typed === undefined ? undefined : faultIn(typed);
  const place = isSolverError(fault) && fault.cause.kind === "badFormula" ? fault.cause : undefined;
  const [, wrong, rest] = /^([\p{L}\d_]+|.?)(.*)$/su.exec(place?.after ?? "") ?? [];
  const message = () => html`<p class="refusal" role="alert">
    ${place && html`<code>${place.before}<mark>${wrong || "\u00a0"}</mark>${rest}</code>`} ${wordsFor(place?.why ?? fault)}
  </p>`;
  return html`
    <label class="typed-param">${text.draws.traits[name]}
      <input id="formula-${name}" autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${Boolean(fault)}
        .value=${typed === undefined ? (splitLink(state.problem).params[name] ?? "") : live(typed)}
        @input=${(event: Event) => typed === undefined || update({ draft: { name, typed: typedIn(event) } })} @change=${accept}>
    </label>
    ${fault ? message() : nothing}`;
}

export function bagsCard(screen: DrawsScreen): Card {
  const { bags, pick } = screen.setting;
  const words = text.draws.editor;
  const names = [..."ABCDEFGHIJKLMNOPQ"].filter((it) => pick.every(({ name }) => name !== it));
  const withBags = (all: Weighted[][], isPicked: boolean) =>
    setParams(screen, {
      bag: writtenBags(all),
      ...pickParams(
        isPicked ? all.map((_, at) => pick[at] ?? entryOf(names[at - pick.length])) : [],
      ),
    });
  const actions = [
    button(words.addBag, () => withBags([...bags, bags[0]], pick.length > 0 || bags.length === 1)),
    bags.length > 1
      ? button(pick.length > 0 ? words.takeTurns : words.pickOne, () =>
          withBags(bags, pick.length === 0),
        )
      : nothing,
  ];
  const body = () =>
    bags.every((it) => it.length <= MOST_LABELS)
      ? bags.map((bag, at) => bagEditor(screen, bag, at))
      : typedParam(screen, "bag");
  return { id: "moves", title: words.bags, actions, body };
}

export function formulaCard(screen: DrawsScreen): Card {
  const words = text.draws.editor;
  const body = () => html`
    ${(["bag", ...FORMULAS] as const).map((name) => typedParam(screen, name))}
    <p class="muted small-print">${words.help}
      <code>draws, sum, product, max, min, count(a,b), draw(1), last, different, alike, streak, streak(a), matches, seen(a,b), bag, abs(…), mod, and, or, not</code>
    </p>`;
  return { id: "formula", title: words.formulas, body };
}
