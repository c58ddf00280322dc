// npm run build

import { buildAll } from "./build/all.mjs";
import { main } from "./shell.mjs";

await main(buildAll);
