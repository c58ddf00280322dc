// What a language's strings need in order to count.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function grammar(locale: string) {
  const { format: number } = new Intl.NumberFormat(locale);
  const rules = new Intl.PluralRules(locale);
  /** The form that goes with `amount`, with the amount in place of `#`. */
  const plural = (amount: number, forms: Forms): string =>
    (forms[rules.select(amount)] ?? forms.other).replace("#", number(amount));
  return { number, plural };
}
