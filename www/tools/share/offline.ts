// An offline copy is the page as it was loaded, plus a data block with the link to open on.

import { ifPossible } from "../../core/refusal.ts";

const BLOCK_ID = "saved";
const VERSION = 1;

// This script and the style were unpacked from the page, and a copy will unpack its own.
document.currentScript?.remove();

/** Taken while the page's script first runs, before anything has been drawn. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function offlineCopy(link: string): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  for (const stale of page.querySelectorAll(`#${BLOCK_ID}, #style, meta[name^=boardwalk-]`))
    stale.remove();
  // A class's server lets its page reach the room. A copy may reach nothing.
  for (const policy of page.querySelectorAll<HTMLMetaElement>("meta[http-equiv]"))
    policy.content = policy.content.replace("; connect-src 'self'", "");
  const block = Object.assign(document.createElement("script"), {
    id: BLOCK_ID,
    type: "application/json",
  });
  block.textContent = JSON.stringify({ version: VERSION, link }).replaceAll("<", "\\u003c");
  page.querySelector("head")?.append(block);
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** The link that this copy was saved on, if it is one. */
export function savedLink(): string {
  const block = document.getElementById(BLOCK_ID)?.textContent ?? "";
  return String(ifPossible(() => JSON.parse(block).link) ?? "");
}
