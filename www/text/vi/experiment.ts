import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const experiment: Catalogue["experiment"] = {
  title: "Làm thực nghiệm",
  watch: "Xem thử",
  stop: "Dừng",
  newSeed: "Gieo lại",
  clear: "Xóa",
  seed: (seed) => `Hạt giống ${seed}`,
  tooMany: (limit) => `Các nút sẽ vượt giới hạn ${number(limit)} nước mô phỏng đã bị tắt.`,
  tooManyRuns: (limit) => `Các nút sẽ vượt giới hạn ${number(limit)} lần thử đã bị tắt.`,
  bareEstimate: (what, value) => `${what}: **${value}**.`,
  tooFew: (runs) => `Ở đây cần ít nhất ${number(runs)} lần thử mới có khoảng tin cậy 95%.`,
  noInterval: "Với các lần thử như thế này, không có khoảng tin cậy 95% nào đáng tin.",
  estimate: (what, value, low, high) =>
    `${what}: **${value}**, với khoảng tin cậy 95% từ ${low} đến ${high}.`,
  truth: (value) => `Giá trị chính xác là **${value}**.`,
  trend: "Ước lượng khi số lần thử tăng dần",
  trendKey: "Dải màu là khoảng tin cậy 95%.",
  truthKey: "Đường nét đứt là giá trị chính xác.",
  repeat: "Lặp lại 100 lần",
  enlarge: "Phóng to biểu đồ",
  repeatsKey: "Mỗi vạch là một khoảng tin cậy 95%.",
  coverage: (covering, all) =>
    `**${covering} trong ${all}** khoảng chứa giá trị chính xác. Các khoảng bị trượt có dấu chéo.`,
  margin: (runs, margin) =>
    `Mỗi khoảng dùng ${number(runs)} lần thử và có sai số chừng **±${margin}**. Sai số giảm theo 1/√N.`,
};
