// What a class's room holds, as named values. `tools/command/room.mjs` says who may read and change each.

/** What the teacher is showing. */
export interface Shown {
  link: string;
  lesson: string | undefined;
  step: number;
  hide: number;
  /** Names the question, which is the same for a whole step of a lesson. */
  question: string;
  /** The fact that is asked for, and whether answers are still taken. */
  asks: string;
  isOpen: boolean;
  /** Set while the class's experiment is on the projector. */
  isPooling: boolean;
}

interface Entries {
  guess: { guess: string };
  /** Seeded runs, and the scores of those with real dice. */
  runs: { runs: number; scores: number[] };
  cells: { sheet: string; typed: string[] };
}

export type Kind = keyof Entries;
/** The teacher may strike one out, and bring it back. */
export type Entry<Of extends Kind> = Entries[Of] & { isStruck?: boolean };

export interface Room {
  screen?: Shown & { askedLink?: string };
  /** Whether students may explore, and whether newcomers are kept out. */
  free?: boolean;
  closed?: boolean;
  [question: `question ${string}`]:
    | { link: string; asks: string; isOpen: boolean; wasRevealed: boolean }
    | undefined;
  /** 2 once a question has been asked again. */
  [round: `round ${string}`]: number | undefined;
  [student: `student ${number}`]: { seed: number } | undefined;
  [name: `name ${number}`]: string | undefined;
  [removed: `removed ${number}`]: boolean | undefined;
  [entry: `entry ${string}`]: Entry<Kind> | undefined;
  /** Is only ever sent. It starts a new class. */
  renew?: true;
}

export const MOST_RUNS = 1000;

/** The numbers of all who have joined. A student is told of none but their own. */
export const everyone = (room: Room): number[] =>
  Object.keys(room).flatMap((name) => (name.startsWith("student ") ? Number(name.slice(8)) : []));

export const studentsIn = (room: Room): number[] =>
  everyone(room).filter((it) => !room[`removed ${it}`]);

export const roundOf = (room: Room, question: string): number => room[`round ${question}`] ?? 1;

export const entryName = (student: number, question: string, kind: Kind, round = 1) =>
  `entry ${student} ${question} ${kind} ${round}` as const;

export function entryOf<Of extends Kind>(
  room: Room,
  student: number,
  question: string,
  kind: Of,
  round = 1,
): Entry<Of> | undefined {
  const entry = room[entryName(student, question, kind, round)];
  return entry?.isStruck ? undefined : (entry as Entry<Of> | undefined);
}

export const entriesOf = <Of extends Kind>(
  room: Room,
  question: string,
  kind: Of,
  round = 1,
): (Entry<Of> & { student: number })[] =>
  studentsIn(room).flatMap((student) => {
    const entry = entryOf(room, student, question, kind, round);
    return entry ? [{ ...entry, student }] : [];
  });

export const contributions = (room: Room, question: string) =>
  entriesOf(room, question, "runs").map(({ student, runs, scores }) => ({
    plan: { seed: room[`student ${student}`]?.seed ?? 0, runs },
    scores,
  }));
