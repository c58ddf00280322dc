import type { SolverError } from "#solver";

/** Why input was refused. The solver words this in English itself, as the command prints it. */
export const refusals = { describe: ({ message }: SolverError): string => message };
