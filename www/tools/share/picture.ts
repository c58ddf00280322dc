// The board on screen as a picture that stands alone, with its title, legend and caption.

import { html, nothing, render, svg } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import { plainCopy } from "./plain-svg.ts";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 24;
/** A letter's width is in ems, of the wide font that a program without the page's own may use. */
const TITLE = { size: 16, weight: 600, colour: "ink", letterWidth: 0.6 };
const CAPTION = { size: 15, weight: 400, colour: "muted", letterWidth: 0.56 };
const LINE_HEIGHT = 1.3;
/** A PNG has this many pixels to each of the screen's. */
const SHARPNESS = 3;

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
  const image = document.createElementNS(SVG, "image");
  const placing = { x, y, width: across, height: down, preserveAspectRatio: "none" };
  for (const [name, value] of Object.entries(placing)) image.setAttribute(name, String(value));
  // Older programs know an image's address only under this name.
  image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", squaresAsImage(canvas));
  const fill = squares.matches(".hatched") ? "url(#hatch)" : "none";
  return svg`
    <rect x=${x} y=${y} width=${across} height=${down} fill=${fill} />
    ${image}`;
}

const embeddedFont = (): string =>
  /@font-face\{.*?\}/.exec(document.getElementById("style")?.textContent ?? "")?.[0] ?? "";

/** Without its invitation to click. */
function stillCaption(): string {
  const caption = document.querySelector(".caption")?.cloneNode(true) as Element | undefined;
  caption?.querySelector(".invitation")?.remove();
  return caption?.textContent.replace(/\s+/g, " ").trim() ?? "";
}

/** Breaks words into lines of at most so many letters, and keeps "8 × 8" together. */
function wrapped(words: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(/(?<!×) (?!×)/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= letters) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export interface Picture {
  source: string;
  width: number;
  height: number;
}

/** A figure, or a figure's own caption, where it lies on the stage. */
function part(element: Element, stage: DOMRect): Markup {
  const { left, top, height } = element.getBoundingClientRect();
  const { color, fontSize } = getComputedStyle(element);
  const [figure, squares] = [":scope > svg", ".squares"].map((it) => element.querySelector(it));
  const contents = element.matches("figcaption")
    ? svg`<text x="16" y=${0.75 * height} font-size=${Number.parseFloat(fontSize)} fill=${color}>${element.textContent.trim()}</text>`
    : [
        squares && colouredSquares(squares as HTMLElement),
        figure && plainCopy(figure as SVGSVGElement),
      ];
  return svg`<g transform="translate(${left - stage.left} ${top - stage.top})">${contents}</g>`;
}

/** The stage, unless it holds no drawing: an exercise and a typed table are fields. */
export const figuresOnStage = (): Element | null | undefined =>
  document.querySelector("#board .figure > svg")?.closest("#board");

/** `title` is the question, and `name` says what the picture shows. */
export function boardPicture(title: string, name: string): Picture | undefined {
  const hero = figuresOnStage();
  if (!hero) return undefined;
  const stage = hero.getBoundingClientRect();
  const colour = (name: string) => getComputedStyle(hero).getPropertyValue(`--${name}`);
  const width = Math.ceil(stage.width) + 2 * MARGIN;
  const paragraph = (words: string, top: number, type: typeof TITLE) => {
    const { size, weight } = type;
    const all = wrapped(words, (width - 2 * MARGIN) / (size * type.letterWidth));
    const line = (line: string, index: number) => svg`
      <text x=${MARGIN} y=${top + size * (1 + LINE_HEIGHT * index)} font-size=${size}
        font-weight=${weight} fill=${colour(type.colour)}>${line}</text>`;
    return { lines: all.map(line), bottom: top + size * LINE_HEIGHT * all.length };
  };
  const heading = paragraph(title, MARGIN / 2, TITLE);
  const figureTop = Math.ceil(heading.bottom + MARGIN / 3);
  const caption = paragraph(
    `${name}. ${stillCaption()}`,
    figureTop + stage.height + MARGIN / 3,
    CAPTION,
  );
  const height = Math.ceil(caption.bottom + MARGIN / 2);

  const holder = document.createElement("div");
  const whole = html`
    <svg width=${width} height=${height} viewBox="0 0 ${width} ${height}"
      font-family="Inter, Arial, sans-serif">
      <pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)">
        <rect width="1" height="6" fill=${colour("hatch")} />
      </pattern>
      <rect width="100%" height="100%" fill=${colour("card")} />
      ${heading.lines}
      <g transform="translate(${MARGIN} ${figureTop})">
        ${Array.from(hero.querySelectorAll(".figure, figcaption"), (it) => part(it, stage))}
      </g>
      ${caption.lines}
    </svg>`;
  render(whole, holder);
  const [picture] = holder.children;
  const element = (name: string, textContent: string) =>
    Object.assign(document.createElementNS(SVG, name), { textContent });
  picture.prepend(element("title", title), element("style", embeddedFont()));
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
