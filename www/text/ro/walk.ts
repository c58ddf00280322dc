import type { Catalogue } from "../index.ts";

export const walk: Catalogue["walk"] = {
  views: "Ce arată tabla",
  why: "De ce acest pătrat?",
  pin: "Fixează unul",
  merged: "Un pătrat din două este imposibil, un model prea fin ca să fie desenat.",
  unit: (power) => `(numerele\u00a0**×\u00a0${power}**)`,
  spread: (mean, deviation, canLeave) =>
    `Media${canLeave ? " celor de pe bandă" : ""}: **${mean}**. Abaterea standard: **${deviation}**.`,
  held: "Unele numere rămân pentru o etapă următoare.",
  longRunPending: "Se calculează tendința…",
  display: {
    title: "Culori și numere",
    range: "Gama de culori",
    ranges: { fitted: "După acest pas", fixed: "Fixă" },
    spacing: "Scara de culori",
    spacings: { linear: "Liniară", log: "Logaritmică" },
    numbers: "Numerele",
    numberForms: { decimal: "Zecimale", percent: "Procente", count: "Drumuri" },
  },
};
