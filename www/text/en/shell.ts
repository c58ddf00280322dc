export const shell = {
  puzzles: "Puzzles",
  details: "Explanations",
  boardSize: "Board size",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  working: "Working it out",
  hidden: "The answer is hidden.",
  impossible: "impossible",
  boardKeys: "The arrow keys move from square to square, and Enter picks one.",
  close: "Close",
  dismiss: "Dismiss this message",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The clipboard was refused. The text is selected for you to copy.",
  badLink: (why: string) => `This link could not be opened. ${why}`,
  badParam: (name: string, why: string) => `Check its “${name}”: ${why}`,
  notAChoice: (written: string, choices: readonly string[]) =>
    `“${written}” is not one of: ${choices.join(", ")}.`,
  crashed: "The solver failed on this problem. Try other numbers, or reload the page.",
  unsupported: {
    wasm: "Boardwalk needs WebAssembly, which this browser lacks or has turned off (as Safari’s Lockdown Mode does). Open the page in a current Chrome, Edge, Firefox or Safari.",
    simd: "Boardwalk needs WebAssembly SIMD, which this browser or processor lacks. Open the page in a current Chrome, Edge, Firefox or Safari.",
    modern:
      "This browser is too old for Boardwalk. Open the page in a current Chrome, Edge, Firefox or Safari.",
  },
};
