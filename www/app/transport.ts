// The two sliders with their fields, and the buttons that step and play.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Markup, Slider, View } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { button, typedIn } from "../widgets/controls.ts";
import type { WholePage } from "./whole-page.ts";

const PAUSE_MILLISECONDS = 250;

/** Short plays go at a pace for talking over; long ones speed up. */
const pace = (step: number): number => Math.max(50, 650 - 25 * Math.max(0, step - 12));

const setPlaying = (page: WholePage, playing: boolean) => page.update({ shell: { playing } });

const stretchKey = (page: WholePage, id: string) => `${page.state.tabs.current}.${id}`;

function endOf(page: WholePage, id: string, { value, max, limit }: Slider): number {
  return limit
    ? Math.max(max, value, page.state.sliders.stretched[stretchKey(page, id)] ?? 0)
    : max;
}

export function stepBy(page: WholePage, steps: number): void {
  const { step } = page.view();
  const { value, min, max, limit, disabled, set } = step;
  setPlaying(page, false);
  if (disabled) return;
  if (!step.end?.isOn) set(Math.max(min, Math.min(limit ?? max, value + steps)));
  else if (steps < 0) set(endOf(page, "k", step));
}

export function togglePlay(page: WholePage): void {
  const { step } = page.view();
  if (step.disabled) return;
  const isAtEnd = step.end?.isOn || step.value >= endOf(page, "k", step);
  if (!page.state.shell.playing && isAtEnd) step.set(step.min);
  setPlaying(page, !page.state.shell.playing);
}

/** Play waits for each step's answer, so it never runs ahead of the solver. */
function keepPlaying(page: WholePage, { step, progress }: View): void {
  if (!page.state.shell.playing || progress !== undefined) return;
  page.after(`play ${step.value}`, pace(step.value), () => {
    const end = step.disabled || step.end?.isOn ? step.value : endOf(page, "k", step);
    if (step.value < end) step.set(step.value + 1);
    if (step.value + 1 >= end) setPlaying(page, false);
  });
}

/** A drag that pauses is over, as far as drawing goes. One that ends where it began says nothing else. */
function noticePause(page: WholePage, view: View): void {
  if (!page.state.sliders.dragged) return;
  page.after(`pause ${view.step.value} ${view.size.value}`, PAUSE_MILLISECONDS, () =>
    page.update({ sliders: { dragged: undefined } }),
  );
}

function slider(page: WholePage, id: string, control: Slider): Markup {
  const { label, value, min, disabled = false } = control;
  const end = endOf(page, id, control);
  const isInfinite = control.end?.isOn;
  const [notch, last] = [isInfinite ? end + 1 : value, control.end ? end + 1 : end];
  const stretched = (to: number) => ({
    ...page.state.sliders.stretched,
    [stretchKey(page, id)]: to,
  });
  const drag = (event: Event) => {
    const to = Number(typedIn(event));
    page.update({
      sliders: { stretched: stretched(end), typed: undefined, dragged: id },
      shell: { playing: false, notice: undefined },
    });
    if (to > end) control.end?.set(true);
    else control.set(to);
  };
  // A stretched slider shrinks towards the value that it is left on, so small values come back in reach.
  const release = (event: Event) => {
    const stretchTo = Math.min(end, 2 * Number(typedIn(event)));
    page.update({ sliders: { stretched: stretched(stretchTo), dragged: undefined } });
    control.release?.();
  };
  const type = (event: Event) =>
    page.update({
      sliders: { typed: { field: id, text: typedIn(event) } },
      shell: { playing: false },
    });
  const accept = (written: string) => {
    page.update({ shell: { playing: false, notice: undefined } });
    page.attempt(() => {
      control.accept(written);
      page.update({ sliders: { stretched: stretched(0), typed: undefined, dragged: undefined } });
    });
    control.release?.();
  };
  const nudge = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const to = Math.max(min, Math.min(control.limit ?? end, value + by));
    accept(control.written ? `${to}%` : String(to));
  };
  const shown = isInfinite ? "" : (control.written ?? String(value));
  // Its field is for text: one for numbers would drop the slash of a fraction without a word.
  const typed = page.state.sliders.typed?.field === id ? page.state.sliders.typed.text : undefined;
  return html`
    <div class="slider">
    <label id="${id}-label" for=${id}>${label}</label>
    <input id=${id} type="range" min=${min} max=${last} .value=${live(String(notch))}
      style="--filled: ${(notch - min) / Math.max(1, last - min)}" ?disabled=${disabled}
      aria-valuetext=${isInfinite ? "∞" : nothing}
      @input=${drag}
      @change=${release}>
    <input id="${id}-field" class="typed" autocomplete="off" aria-labelledby="${id}-label"
      inputmode=${control.written ? nothing : "numeric"} .value=${live(typed ?? shown)}
      placeholder=${isInfinite ? "∞" : nothing}
      aria-invalid=${typed !== undefined && Boolean(page.state.shell.notice)}
      ?disabled=${disabled} @input=${type} @keydown=${nudge}
      @change=${(event: Event) => accept(typedIn(event))}>
    </div>`;
}

export function transport(page: WholePage, view: View): Markup {
  keepPlaying(page, view);
  noticePause(page, view);
  const { value, min, max, limit, end, disabled = false } = view.step;
  const flip = () => {
    setPlaying(page, false);
    if (!disabled) end?.set(!end.isOn);
  };
  const infinity =
    end &&
    html`
    <button id="end" class="stepper" aria-label=${end.label} title=${end.label}
      aria-pressed=${end.isOn} aria-disabled=${disabled} @click=${flip}>∞</button>`;
  const playLabel = page.state.shell.playing ? text.shell.pause : text.shell.play;
  const stepper = (steps: number, label: string, sign: string, atEnd: boolean) => html`
    <button class="stepper" aria-label=${label} title=${label} aria-disabled=${disabled || atEnd}
      @click=${() => stepBy(page, steps)}>${sign}</button>`;
  return html`
    <div class="sliders">
      ${slider(page, "k", view.step)}
      <div class="transport">
        ${infinity}
        ${stepper(-1, text.shell.stepBack, "‹", value <= min && !end?.isOn)}
        ${button(playLabel, () => togglePlay(page), { id: "play", primary: true, idle: disabled })}
        ${stepper(1, text.shell.stepForward, "›", value >= (limit ?? max) || Boolean(end?.isOn))}
      </div>
      ${slider(page, "n", view.size)}
      ${Object.entries(view.others ?? {}).map(([id, other]) => other && slider(page, id, other))}
    </div>`;
}
