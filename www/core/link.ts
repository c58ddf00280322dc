// A link is a path and its parameters: `#/knight?n=8&k=3`.

export type Params = Record<string, string>;

export function splitLink(link: string): { path: string; params: Params } {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { path: path ?? "", params: Object.fromEntries(new URLSearchParams(query)) };
}

export function joinLink(path: string, params: Params): string {
  const query = new URLSearchParams(params)
    .toString()
    .replace(/%(2C|2F|3A|3B|3D|7E)/g, decodeURIComponent);
  return `#/${path}${query && `?${query}`}`;
}

/** A link with this page's own address before it, to be opened from elsewhere. */
export const addressOf = (link: string): string => location.href.split("#")[0] + link;
