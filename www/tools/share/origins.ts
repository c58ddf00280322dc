// Where other devices reach this page.

/** A server that listens on the network tells its own computer's browser the addresses that it has. */
const told = document.querySelector<HTMLMetaElement>("meta[name=boardwalk-origins]");

export const networkOrigins: string[] = told?.content.split(" ") ?? [];

/** Whether the page is at an address that only this computer can open. */
export const isLocal = (): boolean =>
  !location.protocol.startsWith("http") ||
  /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(location.hostname);
