// A link is a path and its parameters: `#/knight?n=8&k=3`.

export type Params = Record<string, string>;

// A chain's link may have a quarter of a million characters, and is taken apart many times in a frame.
// So only the parameters that have something to escape go through URLSearchParams.

const decoded = (param: string, at = param.indexOf("=")): string[][] =>
  at < 0 || param.includes("%") || param.includes("+")
    ? [...new URLSearchParams(param)]
    : [[param.slice(0, at), param.slice(at + 1)]];

const encoded = ([name, value]: [string, string]): string =>
  /[^\w.,/:;=~*-]/.test(name + value)
    ? new URLSearchParams([[name, value]])
        .toString()
        .replace(/%(2C|2F|3A|3B|3D|7E)/g, decodeURIComponent)
    : `${name}=${value}`;

export function splitLink(link: string): { path: string; params: Params } {
  const end = link.includes("?") ? link.indexOf("?") : link.length;
  const params = link
    .slice(end + 1)
    .split("&")
    .flatMap((it) => decoded(it));
  return {
    path: link.slice(0, end).replace(/^#?\/?|\/$/g, ""),
    params: Object.fromEntries(params),
  };
}

export function joinLink(path: string, params: Params): string {
  const query = Object.entries(params).map(encoded).join("&");
  return `#/${path}${query && `?${query}`}`;
}

/** A link with this page's own address before it, to be opened from elsewhere. */
export const addressOf = (link: string): string => location.href.split("#")[0] + link;

/** Whether it gives the knight a `matrix`, and so is a link to that chain. */
export function isTypedChain(link: string): boolean {
  const { path, params } = splitLink(link);
  return /^(knight)?$/i.test(path) && "matrix" in params;
}
