// A clicker cannot scroll, so while a lesson is presented, the cards give up what they have no room for.

const MARK = "data-crowded-out";

/** The first to go come first: the notes, an experiment's details or a table, and then each card from its end. */
function leastNeeded(cards: Element): Element[] {
  const notes = [...cards.querySelectorAll(".card p.muted, .card .root, .card .more")];
  const parts = [...cards.children].flatMap((card) => [
    card,
    ...card.querySelectorAll(":scope > :not(header), .findings > *, .why > *"),
  ]);
  const details = [
    ...cards.querySelectorAll("#experiment > .findings ~ *, .findings > :not(#estimate), #two-way"),
  ];
  return [parts, details, notes].flat().reverse();
}

export function fitCards(root: Element, isPresentingLesson: boolean): void {
  for (const part of root.querySelectorAll(`[${MARK}]`)) part.removeAttribute(MARK);
  const cards = isPresentingLesson && root.querySelector(".cards");
  if (!cards) return;
  for (const part of leastNeeded(cards)) {
    if (cards.scrollHeight <= cards.clientHeight + 1) break;
    part.setAttribute(MARK, "");
  }
  // A title with nothing under it says nothing, unless it has buttons.
  for (const card of cards.querySelectorAll(".card:not(#experiment)"))
    if (!card.querySelector(`:scope > :not(header, [${MARK}])`)) card.setAttribute(MARK, "");
}
