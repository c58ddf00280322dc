import { packed } from "../core/unpack.ts";
import type * as files from "./index.ts";

export const loadFiles = (): Promise<typeof files> => packed.run("files");
