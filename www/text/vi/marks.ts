import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number } = grammar("vi");

export const marks: Catalogue["marks"] = {
  marks: { right: "đúng", wrong: "sai", coarse: "làm tròn quá thô", blank: "bỏ trống" },
  total: ({ all, right, wrong, blank, coarse }) =>
    `Đúng ${number(right)} trong ${number(all)}. Sai: ${number(wrong)}. Bỏ trống: ${number(blank)}.${coarse ? ` Làm tròn quá thô: ${number(coarse)}.` : ""}`,
  commonest: (count) => `Lỗi hay gặp nhất, ở ${number(count)} câu trả lời:`,
  lesson: "Bài học về lỗi này:",
  moreDigits: "Hãy ghi ít nhất hai chữ số có nghĩa.",
  marking: "Đang chấm…",
  save: "Lưu bảng đã chấm",
  private: "Không có gì rời khỏi trình duyệt này.",
  columns: {
    name: "Tên",
    given: "Trả lời",
    right: "Đáp án đúng",
    mark: "Chấm",
    remark: "Nhận xét",
  },
  slips: {
    unequalOutcomes: "Như thể đã đếm các kết quả không đồng khả năng.",
    moveTooFew: "Như thể đi thiếu một nước.",
    moveTooMany: "Như thể đi thừa một nước.",
    power: "Như thể nước nào cũng có xác suất của nước đầu.",
    complement: "Như thể đề hỏi biến cố đối.",
    fromOne: "Như thể các ô được đánh số từ 1.",
    occupied: "Như thể đề hỏi số ô có robot.",
    byE: "Như thể ô nào cũng trống với xác suất 1/e.",
    shortcut: "Như thể mẹo giải luôn đúng.",
  },
};
