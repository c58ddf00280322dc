// A browser that translates the page swaps its text nodes for nodes of its own, and lit-html would
// go on writing to the old ones. So each drawing first takes the translator's changes back, and
// afterwards makes them again wherever it changed nothing. The translator then redoes only the rest.

/** A translator rearranges the words within one of these, and no further. */
const BLOCKS = "p, li, h1, h2, h3, dt, dd, td, th, label, button, figcaption, text, div, section";

interface Swap {
  record: MutationRecord;
  block: Element | undefined;
}

let watch: { observer: MutationObserver; root: Node } | undefined;
let swaps: Swap[] = [];

function blockOf({ target }: MutationRecord): Element | undefined {
  const element = target instanceof Element ? target : target.parentElement;
  return element?.closest(BLOCKS) ?? undefined;
}

/** Others, such as password managers, only add elements, which does no harm. */
function note(records: MutationRecord[]): void {
  const removesText = ({ removedNodes }: MutationRecord) =>
    [...removedNodes].some((node) => node instanceof CharacterData);
  if (swaps.length === 0 && !records.some(removesText)) return;
  for (const record of records) swaps.push({ record, block: blockOf(record) });
}

/** Gives false if a node had to be fetched from somewhere else, where no record says it went. */
function exchange(
  { target, nextSibling }: MutationRecord,
  leaving: NodeList,
  coming: NodeList,
): boolean {
  for (const node of leaving) node.parentNode?.removeChild(node);
  const wereLoose = [...coming].every((node) => !node.parentNode);
  for (const node of coming) target.insertBefore(node, nextSibling);
  return wereLoose;
}

function drawAroundSwaps(observer: MutationObserver, root: Node, draw: () => void): void {
  const changed = new Set<Element | undefined>([undefined]);
  for (const { record, block } of [...swaps].reverse()) {
    if (!exchange(record, record.addedNodes, record.removedNodes)) changed.add(block);
  }
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  draw();
  for (const record of observer.takeRecords()) changed.add(blockOf(record));
  observer.disconnect();
  swaps = swaps.filter(({ block }) => block?.isConnected && !changed.has(block));
  for (const { record } of swaps) exchange(record, record.removedNodes, record.addedNodes);
}

/** From now on, every change to the page's nodes must be made inside `ownChange`. */
export function watchForTranslator(root: Node): void {
  watch = { observer: new MutationObserver(note), root };
}

export function ownChange(draw: () => void): void {
  if (!watch) throw new Error("The page is not being watched.");
  const { observer, root } = watch;
  note(observer.takeRecords());
  observer.disconnect();
  if (swaps.length > 0) drawAroundSwaps(observer, root, draw);
  else draw();
  observer.observe(root, { subtree: true, childList: true });
}
