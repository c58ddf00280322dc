// When a drawing takes away the control that has the focus, the focus goes to one nearby.

const CONTROLS = "button:enabled, input:enabled, [tabindex='0']";

export function keepingFocus(draw: () => void): void {
  const held = document.activeElement;
  const around: Element[] = [];
  for (let it = held?.parentElement; it; it = it.parentElement) around.push(it);
  draw();
  // A dialog gives the focus back by itself.
  const isLost = held && held !== document.body && (!held.isConnected || held.matches(":disabled"));
  if (!isLost || around.some((it) => it.localName === "dialog" && !it.isConnected)) return;
  const near = around.find((it) => it.isConnected && it.querySelector(CONTROLS));
  near?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
}
