import type { Catalogue } from "../index.ts";

export const predict: Catalogue["predict"] = {
  hide: "Ẩn đáp án",
  show: "Hiện đáp án",
  title: "Dự đoán của bạn",
  revealed: "Đáp án",
  guess: "Bạn đoán",
  placeholder: "1/4; 0,25; 25%",
  add: "Thêm",
  paste: "Dán đáp án của cả lớp",
  pasteHint: "Mỗi dòng một đáp án, có tên hoặc không",
  addAll: "Thêm tất cả",
  count: (count) => `${count} dự đoán`,
  mean: (count, mean) => `Trung bình của ${count} dự đoán là **${mean}**.`,
  check: "Kiểm tra",
  remove: (guess) => `Xóa dự đoán ${guess}`,
  tooMany: (most) => `Chỉ đủ chỗ cho ${most} dự đoán.`,
  marks: {
    right: (guess) => `✓ ${guess} là đúng.`,
    close: (guess) =>
      `≈ ${guess} gần đúng, nhưng chưa đủ sát. Hãy kiểm tra lại hoặc ghi thêm chữ số.`,
    wrong: (guess) => `✗ ${guess} chưa đúng. Hãy thử lại.`,
  },
  markNames: { right: "đúng", close: "gần đúng", wrong: "sai" },
  practice: "Đây là luyện tập, không phải bài kiểm tra: lúc nào cũng có thể xem đáp án.",
  showPrevious: "Xem gợi ý đầu",
  showSum: "Xem cách tính",
  showAnswer: "Xem đáp án",
  done: "Xong",
  truth: (value) => `Đáp án: ${value}`,
  numberLine: "Các dự đoán và đáp án trên trục số",
};
