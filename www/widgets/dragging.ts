// While a slider is being dragged, what nobody can see is left as it was, so that the rest keeps up.

import { ref } from "lit-html/directives/ref.js";

let dragged: string | undefined;

/** Says which slider is being dragged, for the drawing that follows. */
export function drawFor(slider: string | undefined): void {
  dragged = slider;
}

/** Without a name, whether any slider is. */
export const isDragged = (slider = dragged): boolean => dragged !== undefined && dragged === slider;

const belowTheScreen = new WeakSet<Element>();
let observer: IntersectionObserver | undefined;

function note(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting, boundingClientRect } of entries) {
    // A card above the screen is kept up to date, or its new height would later move the others.
    if (!isIntersecting && boundingClientRect.top > innerHeight / 2) belowTheScreen.add(target);
    else belowTheScreen.delete(target);
  }
}

function watch(element: Element | undefined): void {
  observer ??= new IntersectionObserver(note);
  if (element) observer.observe(element);
}

/** Goes in the tag of an element that may be left alone. */
export const watched = ref(watch);

export function isLeftAlone(id: string): boolean {
  const element = dragged && document.getElementById(id);
  return Boolean(element && belowTheScreen.has(element));
}
