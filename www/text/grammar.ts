// What a language's strings need in order to count.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function grammar(locale: string) {
  // A locale's data is slow to load, so that waits until the language is spoken.
  let numbers: Intl.NumberFormat | undefined;
  let rules: Intl.PluralRules | undefined;
  function number(amount: number): string {
    numbers ??= new Intl.NumberFormat(locale);
    return numbers.format(amount);
  }
  function ruleFor(amount: number): Intl.LDMLPluralRule {
    rules ??= new Intl.PluralRules(locale);
    // The rules for Portuguese count 0 as singular, but people say "0 lances".
    return amount === 0 && rules.select(0) === "one" ? "other" : rules.select(amount);
  }
  /** The form that goes with `amount`, with the amount in place of `#`. */
  const plural = (amount: number, forms: Forms): string =>
    (forms[ruleFor(amount)] ?? forms.other).replace("#", number(amount));
  return { number, plural };
}
