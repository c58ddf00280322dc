// The sliders: k, the board's sides, and on a strip its fold and the chance of going right.

import { limit, type Quantity, type Ratio, readChance, readWhole, type Size } from "#solver";
import type { Slider, View } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { changing } from "../cards/changing.ts";
import { finiteK } from "../cards/state.ts";
import type { WalkScreen } from "./asking.ts";
import { replaced, resized, setParams, withK } from "./rules/change.ts";
import { writeMoves } from "./rules/menus.ts";
import { eitherWay } from "./rules/sentence.ts";
import { isEndless, isStrip, settingOf } from "./setting.ts";

/** The sliders' ends, until a larger value is typed. */
const FIRST_SIZES = 32;
const FIRST_STEPS = 100;

function range({ update }: WalkScreen, quantity: Quantity, max: number, set: Slider["set"]) {
  const { min, max: most } = limit(quantity);
  const accept = (typed: string) => set(readWhole(typed, quantity));
  return { min, max, limit: most, set, accept, release: () => update({ gesture: undefined }) };
}

function sideSlider(screen: WalkScreen, label: string, sides: (keyof Size)[]): Slider {
  const { setting } = screen;
  const set = (length: number) =>
    changing(screen, (now) => {
      const size = { ...settingOf(now.problem).size };
      for (const side of sides) size[side] = length;
      // Sides that have been set apart stay so, even when they pass each other.
      const hasHeight =
        now.hasHeight || sides[0] === "height" || (sides.length === 1 && size.height > 1);
      return { ...replaced(now, resized(now, size), "resize"), cursor: undefined, hasHeight };
    });
  const quantity = sides.length === 1 ? "walkSide" : setting.sideLimit;
  return { ...range(screen, quantity, FIRST_SIZES, set), label, value: setting.size[sides[0]] };
}

function rightSlider(screen: WalkScreen): Slider | undefined {
  const [left, right] = eitherWay(screen.setting) ?? [];
  if (!left || !right) return undefined;
  const chance = { ways: right.weight, outOf: left.weight + right.weight };
  const setChance = ({ ways, outOf }: Ratio) => {
    const moves = [
      { ...left, weight: outOf - ways },
      { ...right, weight: ways },
    ];
    setParams(screen, { moves: writeMoves(moves) }, "right");
  };
  return {
    label: text.rules.sliders.right,
    value: Math.round((100 * chance.ways) / chance.outOf),
    written: format.exactPercent(chance),
    ...{ min: 0, max: 100 },
    set: (percent) => setChance(format.lowestTerms({ ways: percent, outOf: 100 })),
    accept: (typed) => setChance(readChance(typed)),
    release: () => screen.update({ gesture: undefined }),
  };
}

function foldSlider(screen: WalkScreen): Slider | undefined {
  const { fold } = screen.setting;
  const set = (fold: number) => setParams(screen, { fold }, "fold");
  const label = text.rules.sliders.fold;
  return fold ? { ...range(screen, "walkSide", FIRST_SIZES, set), label, value: fold } : undefined;
}

function widthSlider(screen: WalkScreen, hasHeight: boolean): Slider {
  const { setting } = screen;
  const words = text.rules.sliders;
  if (setting.matrix) return { ...sideSlider(screen, words.states, ["width"]), disabled: true };
  if (hasHeight) return sideSlider(screen, words.width, ["width"]);
  return isStrip(setting)
    ? { ...sideSlider(screen, words.length, ["width"]), min: 2 }
    : sideSlider(screen, text.shell.boardSize, ["width", "height"]);
}

export function slidersOf(screen: WalkScreen): Pick<View, "step" | "size" | "others"> {
  const { state, update, setting, words } = screen;
  const { width, height } = setting.size;
  const hasHeight = state.hasHeight || (!isStrip(setting) && (state.isDrawing || width !== height));
  return {
    step: {
      ...range(screen, setting.stepLimit, FIRST_STEPS, (k) => update({ k, watch: undefined })),
      label: words.slider,
      value: finiteK(state),
      disabled: setting.ask === "return" && !state.herd,
      end:
        setting.ask === "empty"
          ? undefined
          : {
              label: text.end.button,
              isOn: state.herd ? state.k === Infinity : isEndless(setting, state.k),
              set: (on) => changing(screen, (now) => withK(now, on ? Infinity : finiteK(now))),
            },
    },
    size: widthSlider(screen, hasHeight),
    others: {
      h:
        hasHeight && !setting.matrix
          ? sideSlider(screen, text.rules.sliders.height, ["height"])
          : undefined,
      right: rightSlider(screen),
      fold: foldSlider(screen),
    },
  };
}
