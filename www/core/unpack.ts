// What `boot.ts` and the packed scripts that it runs give each other, on those scripts' elements.

export type Script = "code" | "files" | "translations";

export interface Packed {
  /** Unpacks one of the blocks that the build embeds in the page. */
  bytes(id: Script | "style" | "wasm" | "decoder"): Uint8Array<ArrayBuffer>;
  /** Runs a block that is a script, once, and gives what it hands over. */
  run<Given>(id: Script): Promise<Given>;
  /** It is compiled while the page's script is read. */
  solver: Promise<WebAssembly.Module>;
}

/** Outside a page there is none. */
const script: { packed?: Packed; given?: unknown } = Object(globalThis.document?.currentScript);

export const packed = script.packed as Packed;

export function handOver(given: unknown): void {
  script.given = given;
}
