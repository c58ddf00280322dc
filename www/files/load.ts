import { packed } from "../core/unpack.ts";
import type { Files } from "./index.ts";

export const loadFiles = (): Promise<Files> => packed.run("files");
