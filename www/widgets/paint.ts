import { Directive, directive, type ElementPart } from "lit-html/directive.js";

/** Setting up a canvas with more pixels than this would make the drawing around it a long task. */
const MOST_AT_ONCE = 512 * 512;

class Paint extends Directive {
  private wanted: ImageData | undefined;

  render(_pixels: ImageData): void {}

  override update({ element }: ElementPart, [pixels]: [ImageData]): void {
    if (pixels === this.wanted) return;
    this.wanted = pixels;
    const canvas = element as HTMLCanvasElement;
    const { width, height } = pixels;
    const fits = canvas.width === width && canvas.height === height;
    const put = () => {
      if (pixels !== this.wanted) return;
      if (!fits) Object.assign(canvas, { width, height });
      canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    };
    if (fits || width * height <= MOST_AT_ONCE) put();
    else setTimeout(put);
  }
}

/** Keeps a canvas showing these pixels. */
export const paint = directive(Paint);
