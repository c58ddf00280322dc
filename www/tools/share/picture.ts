// The board on screen as a picture that stands alone, with its title, legend and caption.

import { html, nothing, render, svg } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";

/** All that the style sheets set on the parts of a figure. */
const PROPERTIES = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin opacity paint-order font-size font-weight text-anchor
  dominant-baseline translate rotate scale transform-origin transform-box visibility`.split(/\s+/);
const MARGIN = 24;
const [TITLE_ROOM, CAPTION_ROOM] = [44, 34];
/** A PNG has this many pixels to each of the screen's. */
const SHARPNESS = 3;

function withStylesInline(figure: SVGSVGElement): Node[] {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>("*");
  figure.querySelectorAll("*").forEach((original, index) => {
    const [own, inherited] = [original, original.parentElement ?? figure].map((element) =>
      getComputedStyle(element),
    );
    for (const name of PROPERTIES) {
      const value = own.getPropertyValue(name);
      const isNeeded = original.parentNode === figure || value !== inherited.getPropertyValue(name);
      // A fill that is a pattern or a gradient stays as its attribute has it.
      if (isNeeded && !value.startsWith("url")) copies[index].style.setProperty(name, value);
    }
  });
  for (const passing of copy.querySelectorAll(".cursor, .tooltip")) passing.remove();
  return [...copy.children];
}

/** Enlarged here, since not every viewer of SVG can keep an image's pixels sharp. */
function squaresAsImage(canvas: HTMLCanvasElement): string {
  const zoom = Math.ceil(1536 / Math.max(canvas.width, canvas.height));
  const large = Object.assign(document.createElement("canvas"), {
    width: canvas.width * zoom,
    height: canvas.height * zoom,
  });
  const context = large.getContext("2d");
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(canvas, 0, 0, large.width, large.height);
  return large.toDataURL();
}

function colouredSquares(squares: HTMLElement): Markup {
  const canvas = squares.querySelector("canvas");
  if (!canvas) return nothing;
  const { left, top, width, height } = squares.style;
  const [x, y, across, down] = [left, top, width, height].map(Number.parseFloat);
  const fill = squares.matches(".hatched") ? "url(#hatch)" : "none";
  return svg`
    <rect x=${x} y=${y} width=${across} height=${down} fill=${fill} />
    <image x=${x} y=${y} width=${across} height=${down} preserveAspectRatio="none"
      href=${squaresAsImage(canvas)} />`;
}

const embeddedFont = (): string =>
  /@font-face\{.*?\}/.exec(document.getElementById("style")?.textContent ?? "")?.[0] ?? "";

/** Without its invitation to click. */
function stillCaption(): string {
  const caption = document.querySelector(".caption")?.cloneNode(true) as Element | undefined;
  caption?.querySelector(".invitation")?.remove();
  return caption?.textContent.replace(/\s+/g, " ").trim() ?? "";
}

export interface Picture {
  source: string;
  width: number;
  height: number;
}

export function boardPicture(title: string): Picture | undefined {
  const figure = document.querySelector<SVGSVGElement>("#board .figure > svg");
  const squares = document.querySelector<HTMLElement>("#board .squares");
  if (!figure) return undefined;
  const caption = stillCaption();
  const colour = (name: string) => getComputedStyle(figure).getPropertyValue(`--${name}`);
  const width = Math.ceil(figure.width.baseVal.value) + 2 * MARGIN;
  const height = Math.ceil(figure.height.baseVal.value) + TITLE_ROOM + CAPTION_ROOM + MARGIN;
  const fitted = (words: string, most: number) =>
    Math.min(most, (width - 2 * MARGIN) / (0.54 * words.length));
  const line = (words: string, y: number, most: number, fill: string, weight?: number) => svg`
    <text x=${MARGIN} y=${y} font-size=${fitted(words, most)} font-weight=${weight ?? nothing}
      fill=${colour(fill)}>${words}</text>`;

  const holder = document.createElement("div");
  const whole = html`
    <svg width=${width} height=${height} viewBox="0 0 ${width} ${height}"
      font-family="Inter, sans-serif">
      <pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)">
        <rect width="1" height="6" fill=${colour("hatch")} />
      </pattern>
      <rect width="100%" height="100%" fill=${colour("card")} />
      ${line(title, 32, 20, "ink", 650)}
      <g transform="translate(${MARGIN} ${TITLE_ROOM})">
        ${squares ? colouredSquares(squares) : nothing} ${withStylesInline(figure)}
      </g>
      ${line(caption, height - MARGIN, 15, "muted")}
    </svg>`;
  render(whole, holder);
  const [picture] = holder.children;
  const part = (name: string, textContent: string) =>
    Object.assign(document.createElementNS(figure.namespaceURI, name), { textContent });
  picture.prepend(part("title", title), part("style", embeddedFont()));
  const source = new XMLSerializer().serializeToString(picture).replace(/<!--.*?-->/g, "");
  return { source, width, height };
}

export async function asPng({ source, width, height }: Picture): Promise<Blob | null> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SHARPNESS,
    height: height * SHARPNESS,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
