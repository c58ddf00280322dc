// A program written against the released module. It must run, and pass as TypeScript, unchanged.

import { InputError, maxInputBytes, solve } from "boardwalk";

const refusal = await solve("knight", "8,3,0,0\n8,1,8,8").catch((error) => {
  if (!(error instanceof InputError)) throw error;
  return { name: error.name, code: error.code, line: error.line, message: error.message };
});

console.log(
  JSON.stringify({
    robots: await solve("robots", "10"),
    knight: await solve("knight", new TextEncoder().encode("8,3,0,0\n5,5,1,2")),
    exact: await solve("knight", "5,5,1,2", { exact: true }),
    chase: await solve("chase", "A.B"),
    maxInputBytes,
    refusal,
  }),
);
