import type { Catalogue } from "../index.ts";

export const classroom: Catalogue["classroom"] = {
  present: "Chiếu",
  leave: "Dừng chiếu",
  settings: "Cài đặt",
  language: "Ngôn ngữ",
  translated: "Tiếng Bồ Đào Nha, tiếng Việt và tiếng Romania do mô hình AI dịch.",
  theme: "Giao diện",
  themes: { light: "Sáng", dark: "Tối" },
  keys: {
    title: "Phím tắt",
    space: "Phím cách",
    step: "Lùi hoặc tiến một bước.",
    play: "Chạy hoặc tạm dừng. Khi đáp án đang ẩn thì hé lộ phần tiếp theo.",
    clicker:
      "Phím của bút trình chiếu, khi chiếu hoặc trong bài học: lùi và tiến qua các phần hé lộ, rồi qua bài học, nếu không thì qua các bước.",
    board: "Trên bàn cờ: đi qua từng ô. Enter chọn một ô.",
    hide: "Ẩn hoặc hiện đáp án.",
    present: "Bắt đầu hoặc dừng chiếu.",
    list: "Hiện danh sách này.",
    letters: "Dùng các phím H, F và ?",
  },
};
