/** For each tab: a link, its answer, and the link and the answer after one step of k. */
export const SMOKE_TABS = [
  { link: "#/knight?n=8&k=2&x=0&y=0", before: "0.1875", stepped: "k=3", after: "0.125" },
  // Only a board as large as this one needs the worker.
  { link: "#/knight?n=40&k=1&x=0&y=0", before: "0.25", stepped: "k=2", after: "0.1875" },
  { link: "#/robots?n=8&k=1", before: "19.673611", stepped: "k=2", after: "21.280980" },
  { link: "#/chase?board=A...-....-..X.-...B&turn=1", before: "A", stepped: "turn=2", after: "A" },
];

/** Runs in the page: moves k without letting go, and counts the pixels of the numbers then painted. */
export async function inkOfADrag() {
  const slider = document.querySelector("#k");
  slider.value = 1;
  slider.dispatchEvent(new Event("input"));
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector("#board .labels");
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, width, height).data.filter((it, at) => at % 4 === 3 && it).length;
}
