import type { Catalogue } from "../index.ts";
import { asks } from "./asks.ts";
import { chance } from "./chance.ts";
import { chase } from "./chase.ts";
import { classroom } from "./classroom.ts";
import { course } from "./course.ts";
import { end } from "./end.ts";
import { examples } from "./examples.ts";
import { experiment } from "./experiment.ts";
import { knight } from "./knight.ts";
import { lessons } from "./lessons.ts";
import { marks } from "./marks.ts";
import { open } from "./open.ts";
import { piece } from "./piece.ts";
import { predict } from "./predict.ts";
import { refusals } from "./refusals.ts";
import { robots } from "./robots.ts";
import { editor, rules } from "./rules.ts";
import { share } from "./share.ts";
import { shell } from "./shell.ts";
import { walk } from "./walk.ts";

export const pt: Catalogue = {
  shell,
  refusals,
  marks,
  open,
  walk,
  experiment,
  rules,
  editor,
  examples,
  knight,
  piece,
  end,
  asks,
  chance,
  robots,
  predict,
  lessons,
  course,
  share,
  classroom,
  chase,
};
