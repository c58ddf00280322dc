// The two sliders with their fields, and the buttons that step and play.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { text } from "../text/index.ts";
import type { App } from "./app.ts";
import type { Markup, Slider, View } from "./puzzle.ts";

/** Short plays go at a pace for talking over; long ones speed up. */
const pace = (step: number): number => Math.max(50, 650 - 25 * Math.max(0, step - 12));

const stretchKey = (app: App, id: string) => `${app.state.puzzle}.${id}`;

function endOf(app: App, id: string, { value, max, limit }: Slider): number {
  return limit ? Math.max(max, value, app.state.stretched[stretchKey(app, id)] ?? 0) : max;
}

export function stepBy(app: App, steps: number): void {
  const { value, min, max, limit, disabled, set } = app.view().step;
  app.update({ playing: false });
  if (!disabled) set(Math.max(min, Math.min(limit ?? max, value + steps)));
}

export function togglePlay(app: App): void {
  const { step } = app.view();
  if (step.disabled) return;
  if (!app.state.playing && step.value >= endOf(app, "k", step)) step.set(step.min);
  app.update({ playing: !app.state.playing });
}

/** Play waits for each step's answer, so it never runs ahead of the solver. */
function keepPlaying(app: App, { step, progress }: View): void {
  if (!app.state.playing || progress !== undefined) return;
  app.after(`play ${step.value}`, pace(step.value), () => {
    const end = step.disabled ? step.value : endOf(app, "k", step);
    if (step.value < end) step.set(step.value + 1);
    if (step.value + 1 >= end) app.update({ playing: false });
  });
}

function slider(app: App, id: string, control: Slider): Markup {
  const { label, value, min, disabled = false } = control;
  const end = endOf(app, id, control);
  const set = (to: number, stretchTo: number) => {
    const stretched = { ...app.state.stretched, [stretchKey(app, id)]: stretchTo };
    app.update({ stretched, playing: false, typed: undefined, notice: undefined });
    control.set(to);
  };
  const written = (event: Event) => (event.target as HTMLInputElement).value;
  const type = (event: Event) =>
    app.update({ typed: { field: id, text: written(event) }, playing: false });
  const accept = (event: Event) => app.attempt(() => set(control.read(written(event)), 0));
  const typed = app.state.typed?.field === id ? app.state.typed.text : undefined;
  return html`
    <label id="${id}-label" for=${id}>${label}</label>
    <input id=${id} type="range" min=${min} max=${end} .value=${live(String(value))}
      style="--filled: ${(value - min) / Math.max(1, end - min)}" ?disabled=${disabled}
      @input=${(event: Event) => set(Number(written(event)), end)}>
    <input id="${id}-field" type="number" inputmode="numeric" aria-labelledby="${id}-label"
      min=${min} max=${control.limit ?? end} .value=${live(typed ?? String(value))}
      aria-invalid=${typed !== undefined && Boolean(app.state.notice)} ?disabled=${disabled}
      @input=${type} @change=${accept}>`;
}

export function transport(app: App, view: View): Markup {
  keepPlaying(app, view);
  const { value, min, max, limit, disabled = false } = view.step;
  const stepper = (steps: number, label: string, sign: string, atEnd: boolean) => html`
    <button class="stepper" aria-label=${label} title=${label} aria-disabled=${disabled || atEnd}
      @click=${() => stepBy(app, steps)}>${sign}</button>`;
  return html`
    <div class="sliders">
      ${slider(app, "k", view.step)}
      <div class="transport">
        ${stepper(-1, text.shell.stepBack, "‹", value <= min)}
        <button id="play" class="primary" aria-disabled=${disabled} @click=${() => togglePlay(app)}>
          ${app.state.playing ? text.shell.pause : text.shell.play}
        </button>
        ${stepper(1, text.shell.stepForward, "›", value >= (limit ?? max))}
      </div>
      ${slider(app, "n", view.size)}
    </div>`;
}
