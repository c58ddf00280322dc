import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number } = grammar("vi");

export const marks: Catalogue["marks"] = {
  marks: {
    right: "đúng",
    wrong: "sai",
    coarse: "làm tròn quá thô",
    blank: "bỏ trống",
    unread: "không đọc được",
  },
  total: ({ all, right, wrong, blank, coarse, unread }) =>
    `Đúng ${number(right)} trong ${number(all)}. Sai: ${number(wrong)}. Bỏ trống: ${number(blank)}.${coarse ? ` Làm tròn quá thô: ${number(coarse)}.` : ""}${unread ? ` Không đọc được: ${number(unread)}.` : ""}`,
  commonest: (count) => `Lỗi hay gặp nhất, ở ${number(count)} câu trả lời:`,
  lesson: "Bài học về lỗi này:",
  moreDigits: "Hãy ghi ít nhất hai chữ số có nghĩa.",
  marking: "Đang chấm…",
  save: "Lưu bảng đã chấm",
  saveCsv: "Lưu dạng CSV",
  markThese: "Chấm bài…",
  rolesTitle: "Vai trò của từng cột",
  against: "Chấm theo:",
  againstOwn: "Mỗi dòng được chấm theo bài toán của dòng đó.",
  which: "Đó là cột nào?",
  setRoles: "Hãy chọn vai trò cho từng cột.",
  noKey: "Câu hỏi này không có đáp án đúng để chấm.",
  namesHidden: "Tên và các dòng không hiện khi đang trình chiếu.",
  commonestWrong: "Những câu trả lời sai hay gặp nhất:",
  setAside: "để riêng",
  roles: {
    student: "Học sinh",
    answer: "Trả lời",
    problem: "Bài toán",
    sheet: "Số phiếu",
    unused: "Không dùng",
  },
  aside: {
    heading: "Tiêu đề hoặc tên cột.",
    total: "Dòng tổng hoặc trung bình.",
    tooLong: "Dòng này có nhiều ô hơn số cột.",
    otherProblem: "Các số của dòng này thuộc bài toán khác.",
    noSuchSheet: "Số phiếu không thuộc bộ phiếu này.",
  },
  roleOf: (heading) => `Vai trò của cột “${heading}”`,
  column: (place) => `Cột ${place}`,
  question: (place) => `Câu ${place}`,
  account: (read, marked, aside) =>
    `Số dòng đã đọc: ${number(read)}. Đã chấm: ${number(marked)}. Để riêng: ${number(aside)}.`,
  worksheet: (title) => `phiếu bài tập “${title}”.`,
  asideTitle: (count) => `Để riêng: ${number(count)}`,
  private: "Không có gì rời khỏi trình duyệt này.",
  columns: {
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
