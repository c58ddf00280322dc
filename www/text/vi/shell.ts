import type { Catalogue } from "../index.ts";

const ADVICE = "Hãy mở trang bằng Chrome, Edge, Firefox hoặc Safari bản mới.";

export const shell: Catalogue["shell"] = {
  teach: "Dạy học",
  more: "Thêm",
  tabs: {
    why: "Vì sao?",
    experiment: "Thử xem",
    tree: "Cây",
    compare: "So sánh",
    boards: "Bàn cờ",
  },
  puzzles: "Câu đố",
  menu: "Menu",
  details: "Giải thích",
  boardSize: "Cỡ bàn cờ",
  play: "Chạy",
  pause: "Tạm dừng",
  stepBack: "Lùi một bước",
  stepForward: "Tiến một bước",
  working: "Đang tính",
  hidden: "Đáp án đang ẩn.",
  impossible: "không thể",
  boardKeys: "Dùng các phím mũi tên để đi qua từng ô, và Enter để chọn.",
  close: "Đóng",
  dismiss: "Đóng thông báo này",
  copy: "Chép",
  copied: "Đã chép",
  copyByHand: "Không dùng được bộ nhớ tạm. Văn bản đã được chọn sẵn để bạn tự chép.",
  badLink: (why) => `Không mở được liên kết này. ${why}`,
  badParam: (name, why) => `Hãy kiểm tra tham số “${name}”: ${why}`,
  notAChoice: (written, choices) => `“${written}” không thuộc các lựa chọn: ${choices.join(", ")}.`,
  crashed: "Bộ giải gặp lỗi với bài toán này. Hãy thử số khác hoặc tải lại trang.",
  unsupported: {
    arithmetic: `Trình duyệt này tính sai một đáp án đã biết, nên Boardwalk không hiện số nào. ${ADVICE}`,
    simd: `Boardwalk cần WebAssembly SIMD, nhưng trình duyệt hoặc bộ xử lý này không có. ${ADVICE}`,
  },
};
