import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const chance: Catalogue["chance"] = {
  herd: {
    title: "Xem 100 quân",
    robots: "Xem robot",
    again: "Nhóm khác",
    how: "Hãy cho chạy, hoặc kéo k tới lui.",
    theory: "Đường nét đứt và các số trong ngoặc là giá trị lý thuyết.",
    left: (left, all) => `Còn trên bàn: **${number(left)} trong ${number(all)}**.`,
    piles: {
      fell: "rơi",
      move: (moves) => `nước ${moves}`,
      flagged: "tới\ncờ",
      onTarget: "ở\nđích",
      left: "còn\ntrên bàn",
      elsewhere: "ở các\nô khác",
    },
  },
  roll: {
    clear: "Xóa bảng đếm",
    eightWays:
      "Dùng đồng xu thì tung ba đồng: bắt đầu từ 1, cộng 4, 2 và 1 nếu đồng thứ nhất, thứ hai, thứ ba ngửa. Dùng xúc xắc sáu mặt thì gieo đến khi ra từ 1 đến 4, gieo thêm một lần và cộng 4 nếu ra số chẵn.",
    one: "Gieo thử",
    byHand: "Dùng xúc xắc thật",
    yours: (move, sides) =>
      `Nước ${number(move)}: ${sides ? `gieo một số từ 1 đến **${number(sides)}** rồi chạm vào số đó` : "chạm vào nơi quân đi tới"}.`,
    over: (made) => `Lần thử này đã xong, sau ${number(made)} nước.`,
    again: "Lần tiếp",
    takeBack: "Đi lại",
    back: "Về bản đồ nhiệt",
    hits: (hits, count) => `Gieo tay: xảy ra ở **${number(hits)}** trong ${number(count)} lần thử.`,
    mean: (count, mean) => `Gieo tay: trung bình của ${number(count)} lần thử là **${mean}**.`,
  },
  follow: (start, to, k) =>
    `Xác suất để robot đi từ **${start}** ở ô **${to}** sau **${number(k)}**\u00a0bước là bao nhiêu?`,
  followHint: "Ghim một ô để hỏi về ô khác.",
};
