// The numbers in a board's squares. They are SVG text, which exports and paper need. But hundreds of
// texts are too slow to lay out in every frame of a drag, so then they are painted on a canvas.

import { html, svg } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import type { Markup } from "../core/puzzle.ts";
import type { FigureSize } from "./sized.ts";

export interface Labels {
  /** The size of type. */
  type: number;
  each: { x: number; y: number; written: string; ink: Ink }[];
}

/** The classes of `figures.css`. */
export type Ink = "on-light" | "on-dark" | "on-hatch";

export const asText = ({ type, each }: Labels): Markup =>
  svg`<g class="values" font-size=${type}>
    ${each.map(({ x, y, written, ink }) => svg`<text class=${ink} x=${x} y=${y}>${written}</text>`)}
  </g>`;

const FONT_SIZE = 16;
/** From the middle of a line of Inter down to its baseline. */
const BASELINE = 0.364 * FONT_SIZE;

class PaintLabels extends Directive {
  /** Writing straight on the page's canvas would force a layout. */
  private readonly sheet = new OffscreenCanvas(0, 0);

  render(_labels: Labels, _size: FigureSize): void {}

  override update({ element }: ElementPart, [{ type, each }, size]: [Labels, FigureSize]): void {
    const canvas = element as HTMLCanvasElement;
    const [width, height] = [size.width, size.height].map((it) =>
      Math.round(it * devicePixelRatio),
    );
    const { sheet } = this;
    const pen = sheet.getContext("2d");
    if (!pen) return;
    if (sheet.width !== width || sheet.height !== height) {
      for (const it of [sheet, canvas]) Object.assign(it, { width, height });
      const font = `500 ${FONT_SIZE}px Inter, sans-serif`;
      Object.assign(pen, { font, textAlign: "center", fontKerning: "none" });
    }
    pen.resetTransform();
    // Each new size of font is slow to set up, so one size is scaled.
    const scale = type / FONT_SIZE;
    pen.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    // Reading the style sheet's colours here would force a layout.
    const muted = document.documentElement.dataset.theme === "dark" ? "#b7bec6" : "#50575e";
    const inks = { "on-light": "#000000", "on-dark": "#ffffff", "on-hatch": muted };
    for (const [ink, colour] of Object.entries(inks)) {
      pen.fillStyle = colour;
      for (const it of each)
        if (it.ink === ink) pen.fillText(it.written, it.x / scale, it.y / scale + BASELINE);
    }
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(sheet.transferToImageBitmap());
  }
}

const paintLabels = directive(PaintLabels);

export const asCanvas = (labels: Labels, size: FigureSize): Markup =>
  html`<canvas class="labels" aria-hidden="true"
    style="width: ${size.width}px; height: ${size.height}px" ${paintLabels(labels, size)}></canvas>`;
