// Where other devices reach this page.

import type { Page } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { segmented } from "../../widgets/controls.ts";
import type { ShareParts } from "./state.ts";

/** A server that listens on the network tells its own computer's browser the addresses that it has. */
const told = document.querySelector<HTMLMetaElement>("meta[name=boardwalk-origins]");

const origins = told?.content.split(" ") ?? [];

export const chosenOrigin = ({ share }: ShareParts): string | undefined =>
  share.origin ?? origins.at(0);

/** Nothing unless the computer is on several networks. */
export function networkPicker(page: Page<ShareParts>): Markup {
  if (origins.length < 2) return undefined;
  const hosts = Object.fromEntries(origins.map((it) => [it, new URL(it).hostname]));
  const choose = (origin: string) => page.update({ share: { origin } });
  return segmented(text.share.network, hosts, chosenOrigin(page.state), choose);
}

/** Whether the page is at an address that only this computer can open. */
export const isLocal = (): boolean =>
  !location.protocol.startsWith("http") ||
  /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(location.hostname);
