import type { InputNote } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number } = grammar("vi");

function note(note: InputNote): string {
  switch (note.kind) {
    case "title":
      return `“${note.text}” được coi là tiêu đề.`;
    case "order":
      return `Các số theo thứ tự ${note.names.join(", ")}.`;
    case "header":
      return `Hàng tiêu đề quy định thứ tự: ${note.names.join(", ")}.`;
    case "ignoredColumn":
      return `Cột “${note.text}” được bỏ qua.`;
    case "named":
      return "Các số được đọc theo tên.";
    case "oneNumberALine":
      return "Mỗi bài toán gồm bốn dòng.";
    case "rowsFromTop":
      return "Hàng được đếm từ trên xuống, nên hàng 0 ứng với y lớn nhất.";
    case "defaultSize":
      return `Khi không ghi kích thước, bàn cờ là ${note.n} × ${note.n}.`;
    case "boardCount":
      return "Số đầu tiên là số bàn cờ.";
    case "examples":
      return "Chỉ đọc phần đầu vào của các ví dụ.";
    case "total":
      return `Bỏ qua hàng “${note.text}”.`;
    case "headings":
      return "Dòng chữ phía trên bàn cờ được coi là tiêu đề của nó.";
    case "blankCells":
      return "Ô để trống được coi là ô đi được.";
    case "sizeLines":
      return "Số phía trên mỗi bàn cờ là kích thước của nó.";
  }
}

export const open: Catalogue["open"] = {
  button: "Mở…",
  title: "Mở bài toán hoặc câu trả lời",
  box: "Dán hoặc gõ bài toán hay câu trả lời của lớp, hoặc thả tệp vào bất kỳ đâu trên trang",
  examples: [
    "Quân mã: 8,3,0,0 (n, k, x, y)",
    "Robot: 8,10 (n, k)",
    "Đuổi bắt: các hàng như A.#.B",
  ].join("\n"),
  chooseFile: "Chọn tệp…",
  save: "Lưu bài toán đang xem thành văn bản",
  tooLongToEdit: (name) => `${name} quá dài, không hiện được ở đây.`,
  unreadable: (name) => `Không đọc được “${name}”. Hãy chọn tệp văn bản, không chọn thư mục.`,
  oneFile: (name) => `Mỗi lần chỉ mở một tệp. Đây là “${name}”.`,
  readAs: "Đọc theo",
  classAnswers: "Câu trả lời của lớp",
  faults: {
    hugeWorkbook:
      "Bảng tính quá lớn: tối đa 64 MB sau khi giải nén và 2.000.000 ô. Hãy chép các câu trả lời sang bảng mới, hoặc lưu dạng CSV.",
    damagedWorkbook: "Không đọc được bảng tính này. Hãy lưu dạng .xlsx hoặc CSV.",
  },
  automatic: "Tự động",
  reading: "Đang đọc…",
  unclear: "Văn bản này hợp với nhiều câu đố. Bạn chọn câu đố nào?",
  goToLine: (line) => `Tới dòng ${line}`,
  found: {
    knight: (count) => `${number(count)} bài toán quân mã`,
    robots: (count) => `${number(count)} bài toán robot`,
    chase: (count) => `${number(count)} bàn đuổi bắt`,
  },
  note,
  columns: { line: "Dòng", problem: "Bài toán", answer: "Đáp án", picture: "Hình" },
  answers: { knight: "Xác suất", robots: "Số ô trống", chase: "Bên thắng" },
  problems: {
    knight: ({ n, k, start }) => `Bàn ${n} × ${n}, ${number(k)} nước từ ${start}`,
    robots: ({ n, k }) => `Bàn ${n} × ${n}, ${number(k)} bước`,
    chase: ({ n: width, height }) => `Bàn ${width} × ${height}`,
  },
  noPath: "Không có đường",
  working: "Đang tính…",
  show: "Xem",
  showLine: (line) => `Xem bài toán ở dòng ${line}`,
  previous: "Trước",
  next: "Sau",
  range: (first, last, count) => `${number(first)}–${number(last)} trong ${number(count)}`,
};
