// What `boot.ts` gives the packed scripts that it runs, on those scripts' elements.

export type Script = "code" | "files" | "pt" | "vi" | "ro";

export interface Packed {
  /** Unpacks one of the blocks that the build embeds in the page. */
  bytes(id: Script | "style" | "wasm" | "decoder"): Uint8Array<ArrayBuffer>;
  /** Runs a block that is a script, once, and gives its exports. */
  run<Exports>(id: Script): Promise<Exports>;
}

/** Outside a page there is none. */
export const packed: Packed = Object(globalThis.document?.currentScript).packed;
