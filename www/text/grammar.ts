// What a language's strings need in order to count.

import { inDecimals, type Locale } from "./decimals.ts";

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function grammar(locale: Locale) {
  // A locale's data is slow to load, so that waits until the language is spoken.
  let rules: Intl.PluralRules | undefined;
  const number = (amount: number): string => inDecimals(locale, amount, 0, 3);
  function ruleFor(amount: number): Intl.LDMLPluralRule {
    rules ??= new Intl.PluralRules(locale);
    // The rules for Portuguese count 0 as singular, but people say "0 lances".
    return amount === 0 && rules.select(0) === "one" ? "other" : rules.select(amount);
  }
  /** The form that goes with `amount`, with the amount in place of `#`. */
  const plural = (amount: number, forms: Forms): string =>
    (forms[ruleFor(amount)] ?? forms.other).replace("#", number(amount));
  /** Joins items with "and" or with "or". */
  const listed = (type: Intl.ListFormatType) => (items: string[]) =>
    items.length > 1
      ? new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type }).format(items)
      : items.join();
  return { number, plural, allOf: listed("conjunction"), anyOf: listed("disjunction") };
}

/** The words for each kind of some data from the solver. */
export type ByKind<Data extends { kind: string }> = {
  [Kind in Data["kind"]]: (data: Extract<Data, { kind: Kind }>) => string;
};

export const worded = <Data extends { kind: string }>(words: ByKind<Data>, data: Data): string =>
  words[data.kind as Data["kind"]](data as never);
