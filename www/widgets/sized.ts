// Figures are drawn in real pixels, so that their text stays sharp and its size stays readable.

import { AsyncDirective, type ChildPart, directive } from "lit-html/async-directive.js";
import type { Markup } from "../core/puzzle.ts";

export interface FigureSize {
  width: number;
  height: number;
  /** The font size. */
  em: number;
}

type Draw = (size: FigureSize) => Markup;

class Sized extends AsyncDirective {
  private draw: Draw | undefined;
  private size: FigureSize | undefined;
  private host: Element | undefined;
  private readonly observer = new ResizeObserver(([{ contentRect, target }]) => {
    const { width, height } = contentRect;
    if (width === 0 || height === 0 || !this.draw) return;
    this.size = { width, height, em: Number.parseFloat(getComputedStyle(target).fontSize) };
    this.setValue(this.render(this.draw));
  });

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
  }

  protected override reconnected(): void {
    if (this.host) this.observer.observe(this.host);
  }
}

/** Draws for the size of the parent element, which the style sheet must set. */
export const sized = directive(Sized);
