export const compare = {
  before: "Before",
  now: "Now",
  difference: "Difference",
  invitation: "This problem is kept. Now change anything.",
  keep: "Keep this one",
  stop: "Stop comparing",
  drawnDifferently: "The two are drawn differently.",
  curves: "Both answers, against k",
  versus: (changes: string) => `Compare it with the problem before. ${changes}`,
  asks: {
    before: "What was the answer before?",
    difference: "By how much do the two answers differ?",
  },
};
