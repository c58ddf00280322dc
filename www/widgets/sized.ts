// Figures are drawn in real pixels, so that their text stays sharp and its size stays readable.

import { AsyncDirective, type ChildPart, directive } from "lit-html/async-directive.js";
import type { Markup } from "../core/puzzle.ts";
import { ownChange } from "./translator.ts";

export interface FigureSize {
  width: number;
  height: number;
  /** The font size. */
  em: number;
  /** The smallest type worth showing, which a style sheet may raise with `--least-type`. */
  least: number;
}

type Draw = (size: FigureSize) => Markup;

const onScreen = new Set<Sized>();

/** Draws every figure for its present size, without waiting for the next frame. */
export function measureAgain(): void {
  for (const figure of onScreen) figure.resize();
}

class Sized extends AsyncDirective {
  private draw: Draw | undefined;
  private size: FigureSize | undefined;
  private host: Element | undefined;
  private readonly observer = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));

  resize({ width, height } = this.host?.getBoundingClientRect() ?? new DOMRect()): void {
    const { host, draw } = this;
    if (width === 0 || height === 0 || !host || !draw) return;
    const style = getComputedStyle(host);
    const em = Number.parseFloat(style.fontSize);
    const least = em * Number(style.getPropertyValue("--least-type") || 0.72);
    this.size = { width, height, em, least };
    ownChange(() => this.setValue(this.render(draw)));
  }

  render(draw: Draw): Markup {
    return this.size && draw(this.size);
  }

  override update(part: ChildPart, [draw]: [Draw]): Markup {
    this.draw = draw;
    if (!this.host) {
      this.host = part.parentNode as Element;
      this.reconnected();
    }
    return this.render(draw);
  }

  protected override disconnected(): void {
    this.observer.disconnect();
    onScreen.delete(this);
  }

  protected override reconnected(): void {
    if (this.host) this.observer.observe(this.host);
    onScreen.add(this);
  }
}

/** Draws for the size of the parent element, which the style sheet must set. */
export const sized = directive(Sized);
