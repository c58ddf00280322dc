// A copy of a figure that needs no style sheet, in the SVG 1.1 that programs other than browsers read.

/** All that the style sheets set on the parts of a figure, and that is also an attribute. */
const PROPERTIES = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-linecap stroke-linejoin opacity paint-order font-size font-weight text-anchor
  visibility`.split(/\s+/);

/** CSS moves and turns an element before its own `transform` does. */
function transformOf(element: Element, { translate, rotate }: CSSStyleDeclaration): string {
  const step = (name: string, value: string) =>
    value === "none" ? "" : `${name}(${value.replace(/px|deg/g, "")})`;
  const own = element.getAttribute("transform") ?? "";
  return [step("translate", translate), step("rotate", rotate), own].join(" ").trim();
}

function restyle(copy: Element, original: Element, isOutermost: boolean): void {
  const own = getComputedStyle(original);
  const inherited = getComputedStyle(original.parentElement ?? original);
  copy.removeAttribute("style");
  for (const name of PROPERTIES) {
    const value = own.getPropertyValue(name);
    // A fill that is a pattern or a gradient stays as its attribute has it.
    if (value.startsWith("url") || (!isOutermost && value === inherited.getPropertyValue(name)))
      continue;
    const plain =
      name === "font-weight"
        ? String(100 * Math.round(Number(value) / 100))
        : value.replaceAll("px", "");
    copy.setAttribute(name, plain);
  }
  const transform = transformOf(original, own);
  if (transform) copy.setAttribute("transform", transform);
  // Few programs can centre a line of text on its y, so it is lowered by half a digit's height.
  if (copy.localName === "text")
    copy.setAttribute("dy", String(0.36 * Number.parseFloat(own.fontSize)));
}

/** The figure's contents, without what only follows the pointer. */
export function plainCopy(figure: SVGSVGElement): Node[] {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  figure.querySelectorAll("*").forEach((original, index) => {
    restyle(copies[index], original, original.parentNode === figure);
  });
  for (const passing of copy.querySelectorAll(".cursor, .tooltip")) passing.remove();
  return [...copy.children];
}
