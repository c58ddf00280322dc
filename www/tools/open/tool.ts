// "Open…": problems, or a class's answers, that are pasted, typed, dropped or chosen.

import "./open.css";
import type { AnswerKey } from "../../core/facts.ts";
import type { View } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { openDialog } from "./dialog.ts";
import { openFiles, openText, readKeptText } from "./source.ts";
import type { OpenPage, OpenParts } from "./state.ts";

const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

/** Takes what is dropped or pasted, except for text that is meant for a field. */
function receive(page: OpenPage, event: Event, data: DataTransfer | null): void {
  const pasted = data?.getData("text/plain");
  // A spreadsheet copies its cells both as text and as a picture file.
  const isFile = data?.files.length && !(pasted && data.files[0].type.startsWith("image/"));
  if (isFile) openFiles(page, data.files);
  else if (pasted?.trim() && !isInField(event)) openText(page, pasted);
  else return;
  event.preventDefault();
}

/** `answerKey` says what a class's answers are marked against. */
export const openTool = <Whole extends OpenPage>(
  answerKey: (page: Whole, view: View) => AnswerKey,
): Tool<OpenParts> => ({
  id: "open",
  label: () => text.open.button,
  dialog: (page, view) => ({
    title: text.open.title,
    body: openDialog(page, view.problem, () => answerKey(page as Whole, view)),
  }),
  saves: true,
  start(page) {
    readKeptText(page);
    // A selection dragged across the page by accident is no problem to open.
    let isOwnDrag = false;
    for (const type of ["dragstart", "dragend"]) {
      addEventListener(type, () => {
        isOwnDrag = type === "dragstart";
      });
    }
    addEventListener("dragover", (event) => isOwnDrag || event.preventDefault());
    addEventListener("drop", (event) => receive(page, event, event.dataTransfer));
    addEventListener("paste", (event) => receive(page, event, event.clipboardData));
  },
});
