import { chase } from "./chase.ts";
import { experiment } from "./experiment.ts";
import { knight } from "./knight.ts";
import { open } from "./open.ts";
import { problems } from "./problems.ts";
import { robots } from "./robots.ts";
import { shell } from "./shell.ts";
import { walk } from "./walk.ts";

export const en = {
  /** The language's name for itself. */
  name: "English",
  shell,
  problems,
  open,
  walk,
  experiment,
  knight,
  robots,
  chase,
};
