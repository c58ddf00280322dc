import type { Catalogue } from "../index.ts";

export const walk: Catalogue["walk"] = {
  views: "Bàn cờ thể hiện gì",
  why: "Giải thích ô này",
  pin: "Ghim một ô",
  merged: "Cứ cách một ô lại có một ô không thể tới, quá nhỏ để vẽ ra.",
  unit: (power) => `(các số\u00a0**×\u00a0${power}**)`,
  spread: (mean, deviation, canLeave) =>
    `Trung bình${canLeave ? " của các quân còn trên dải" : ""}: **${mean}**. Độ lệch chuẩn: **${deviation}**.`,
  held: "Một số kết quả được giữ lại cho câu sau.",
  longRunPending: "Đang tính xu hướng lâu dài…",
  display: {
    title: "Màu và số",
    range: "Dải màu",
    ranges: { fitted: "Theo bước này", fixed: "Cố định" },
    spacing: "Thang màu",
    spacings: { linear: "Tuyến tính", log: "Lôgarit" },
    numbers: "Các số",
    numberForms: { decimal: "Thập phân", percent: "Phần trăm", count: "Số đường đi" },
  },
};
