// Dice and bags, with no browser: the sentence, its menus, the sliders and the working.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plain } from "../../www/text/rich.ts";
import { drawn, htmlOf, textOf } from "./markup.mjs";
import { viewOf } from "./screen.mjs";
import { open } from "./tab.mjs";

const said = ({ question }) => plain(`${question.rule} ${question.ask}`).replaceAll("\u00a0", " ");
const GIVEN = "#/draws?ask=sum>=10&given=count(6)>=1";
const TEST =
  "#/draws?bag=yes:9,no;yes,no:9&pick=2,98&names=ill,well&k=1&ask=bag=ill&given=last=yes";

test("the question is a sentence in every language", () => {
  for (const [link, sentence] of [
    [
      GIVEN,
      "Roll a die 2 times. What is the chance that the total is at least 10, given that 6 comes up at least once?",
    ],
    [
      `${GIVEN}&lang=pt`,
      "Lance um dado 2 vezes. Qual é a probabilidade de a soma ser pelo menos 10, sabendo que sai 6 pelo menos uma vez?",
    ],
    [
      `${GIVEN}&lang=ro&k=20`,
      "Aruncă un zar de 20 de ori. Care este probabilitatea ca suma să fie cel puțin 10, știind că 6 apare cel puțin o dată?",
    ],
    [
      `${GIVEN}&lang=vi`,
      "Gieo một con xúc xắc 2 lần. Xác suất để tổng ít nhất là 10, biết rằng 6 xuất hiện ít nhất 1 lần, là bao nhiêu?",
    ],
    [
      "#/draws?bag=H:3,T:7&until=last=H&k=5&ask=draws+mod+2=1",
      "Toss a coin whose chance of heads is 30% until the last toss is heads, but at most 5 times. What is the chance that the number of tosses is odd?",
    ],
    [
      "#/draws?bag=a**:3,[[b|c]]&back=0&ask=count(a**)",
      "A bag holds 3 a** and 1 [[b|c]]. Draw, without putting back, 2 times. On average, what is the number of times that a** comes up?",
    ],
  ])
    assert.equal(said(viewOf(link)), sentence);
});

test("whatever the menus build is worded, drawn, and read back from its link", () => {
  let seed = 1;
  const oneOf = (all) => {
    seed = (seed * 48271) % 2147483647;
    return all[seed % all.length];
  };
  const links = new Set();
  for (const lang of ["en", "pt", "vi", "ro"])
    for (let walk = 0; walk < 8; walk++) {
      const tab = open(`#/draws?lang=${lang}&open=why,tree,moves,formula`);
      for (let step = 0; step < 16; step++) {
        const { question } = tab.view();
        const words = [...(question.rule + question.ask).matchAll(/\[\[(\w+)\|/g)];
        const items = tab
          .items(oneOf(words)[1])
          .filter(({ id }) => !/^(open-|times-until)/.test(id ?? ""));
        oneOf(items).choose();
        const [link, view] = [tab.link(), tab.view()];
        assert.doesNotMatch(drawn(view), /undefined|NaN|\[object/, link);
        assert.equal(open(link).link(), link);
        assert.equal(said(viewOf(link)), said(view));
        links.add(link);
      }
      for (const notice of tab.notices) assert.match(notice, /balls|bolas|số bi|bile/, tab.link());
    }
  assert.ok(links.size > 300, `${links.size}`);
});

test("the second slider has the number that matters, or any other", () => {
  for (const [link, label, to, printed] of [
    ["#/draws", "Sides", 4, "0.125"],
    ["#/draws?bag=H,T&ask=count(H)=2", "P(heads)", 30, "0.09"],
    ["#/draws?bag=red:3,blue:2&back=0&ask=count(red)=2", "Balls: red", 2, "0.166666666667"],
    [TEST, "P(ill)", 50, "0.9"],
    [`${TEST}&slide=weight_1_0`, "P(yes (well))", 0, "1"],
    ["#/draws?slide=number_ask_1", "The total", 12, "0.0277777777778"],
  ]) {
    const tab = open(link);
    const before = tab.link();
    assert.equal(tab.slider("n").label, label);
    tab.slide("n", to + 1, to);
    assert.equal(tab.view().answer.printed, printed, link);
    tab.undo();
    assert.equal(tab.link(), before);
  }
});

test("the fitting picture opens by itself", () => {
  const titles = [GIVEN, TEST, "#/draws?k=9", "#/draws?until=last=6"].map((it) => viewOf(it).title);
  assert.deepEqual(titles, [
    "Every outcome, k = 2",
    "1,000 tries, k = 1",
    "Roll by roll, k = 9",
    "Roll by roll, k = ∞",
  ]);
  const grid = htmlOf(viewOf(GIVEN).board());
  // Each cell is one closed outline in the path of its mark.
  const cells = ["counted", "possible", "ruled-out"].map(
    (it) => new RegExp(`outcome ${it}[^]*? d=([^>]*)`).exec(grid)[1].match(/z/g).length,
  );
  assert.deepEqual(cells, [5, 6, 25]);
  assert.match(textOf(viewOf(TEST).caption), /116 meet.*■ 18.*● 98/);
});

test("the working is the classroom's", () => {
  for (const [link, working] of [
    ["#/draws", /6 ÷ 36 ≈ 16\.67%/],
    ["#/draws?k=4&ask=count(6)>0", /1 − \(5\/6\)⁴ ≈ 51\.77%/],
    ["#/draws?bag=a:6,b:4&back=0&ask=count(a)=2", /6\/10 × 5\/9 ≈ 33\.33%/],
    ["#/draws?bag=H,T&k=10&ask=count(H)=5", /252 × \(1\/2\)¹⁰/],
    ["#/draws?bag=-1,2:3&k=1&ask=sum", /−1 × 25\.00% \+ 2 × 75\.00% = 1\.25/],
    [GIVEN, /5 ÷ 11 ≈ 45\.45%.*16\.67%.*not independent.*83\.33%/],
    ["#/draws?ask=sum=7&given=draw(1)=3", /events are independent/],
    ["#/draws?ask=max&given=sum=13", /cannot happen/],
  ])
    assert.match(textOf(viewOf(link).working()).replaceAll("&nbsp;", " "), working);
});

test("no stage short of the answer shows it", () => {
  for (const [link, answer] of [
    [GIVEN, /45\.45|5\/11/],
    [TEST, /15\.5|9\/58/],
    ["#/draws?k=3&ask=sum", /10\.50|21\/2/],
    ["#/draws?bag=H,T&k=10&ask=count(H)=5", /24\.6|63\/256/],
    ["#/draws?bag=a:6,b:4&back=0&ask=count(a)=2", /33\.3|1\/3\b/],
    ["#/draws?bag=a:7,b:93&k=1&ask=last=a&view=thousand", /7\.00%|■/],
  ])
    for (const hide of [1, 2, 3]) {
      const view = viewOf(`${link}&hide=${hide}&open=why,tree,chart`);
      assert.doesNotMatch(
        textOf([
          view.board(),
          view.caption,
          view.panel.cards().map((it) => it && view.panel.open.includes(it.id) && it.body()),
        ]),
        answer,
        `${link} ${hide}`,
      );
    }
});
