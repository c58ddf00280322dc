import type { Catalogue } from "../index.ts";
import { moves, number } from "./count.ts";

export const piece: Catalogue["piece"] = {
  exactly: (fraction) => `đúng bằng **${fraction}**`,
  views: { position: "Quân đang ở đâu" },
  asks: {
    survive: {
      legend: "Xác suất \nsống sót",
      chart: "Sống sót qua từng nước",
      estimated: "Ước lượng xác suất sống sót",
    },
    flag: {
      legend: "Xác suất \ntới cờ",
      chart: "Xác suất tới cờ qua từng nước",
      estimated: "Ước lượng xác suất tới cờ",
    },
    at: {
      legend: "Xác suất \nở đích",
      chart: "Xác suất ở đích qua từng nước",
      estimated: "Ước lượng xác suất ở đích",
    },
    time: {
      legend: "Kỳ vọng \nsố nước",
      chart: "Kỳ vọng số nước, theo số nước tối đa",
      estimated: "Ước lượng số nước",
    },
  },
  bare: "Bàn cờ, với quân cờ và các nước đi",
  board: {
    startsHere: "quân xuất phát ở đây",
    keys: "Dùng các phím mũi tên để đi qua từng ô. Enter đặt quân vào ô, còn Shift+Enter ghim ô đó.",
  },
  captions: {
    starts: "Mỗi ô là một điểm xuất phát khác.",
    noneFallen: "Tổng các ô là **100%**.",
    withHoles: (left, fallen) => `Còn trên bàn: **${left}**. Đã rơi: **${fallen}**.`,
    noCounts: "Các đường đi này không đồng khả năng, nên không đếm.",
    bare: "Các dấu cho biết nước đầu có thể kết thúc ở đâu.",
    watching: (move) => `Một lần thử: nước thứ ${number(move)}.`,
    fell: (move) => `Quân này **rơi** ở nước thứ ${number(move)}.`,
    flagged: (move) => `Quân này **tới cờ** sau ${moves(move)}.`,
    ended: (k, place) => `Sau ${moves(k)}, quân này ở **${place}**.`,
  },
  why: {
    wall: (place) => `**${place}** là tường, nên quân không bao giờ ở đó.`,
    hole: (place) => `**${place}** là hố. Quân vào đó là đã rơi.`,
    flag: (place) => `**${place}** có cờ, nên quân ở đó không đi nữa.`,
    unreached: (place) => `Không nước nào kết thúc ở **${place}**.`,
    atFirst: (place) =>
      `Khi không phải đi nước nào, quân ở **${place}** vẫn ở đó. Mọi bước sau đều được tính từ bước này.`,
    atStart: (start) => `Trước khi đi, quân chắc chắn ở **${start}**.`,
    average: (place, left) =>
      `**${place}** là trung bình của những nơi nước đầu có thể tới, sau đó còn ${moves(left)}. Nước càng dễ xảy ra thì trọng số càng lớn.`,
    time: (place, left) =>
      `Từ **${place}** quân đi 1 nước, cộng với kỳ vọng số nước từ nơi nó tới, khi còn ${moves(left)}.`,
    falls: "Rơi thì tính là 0.",
    staying: (place, before) =>
      `Để ở **${place}**, sau ${moves(before)} quân đã ở đó và đứng yên, hoặc cách đó một nước rồi đi đúng nước ấy.`,
    onlyStaying: (place, before) =>
      `Để ở **${place}**, sau ${moves(before)} quân phải ở sẵn đó và đứng yên.`,
    position: (place, before) =>
      `Để ở **${place}**, sau ${moves(before)} quân phải cách đó một nước, rồi đi đúng nước ấy.`,
    withMovesLeft: (left) => `Khi còn ${moves(left)}`,
  },
  tree: {
    unfold: "Dừng rồi vẫn gieo tiếp",
    start: (place) => `Xuất phát từ ${place}. Mỗi nhánh ghi xác suất của cả đường đi.`,
    strip: "Mọi kết quả, xác suất càng lớn thì càng rộng. Các cột cao là thuận lợi.",
    uneven: (counted, outcomes) =>
      `Có **${outcomes}** kết quả, trong đó ${counted} kết quả thuận lợi. Chúng **không đồng khả năng**, nên phải cộng xác suất chứ không đếm.`,
  },
  experiment: {
    invitation: "Thử ngẫu nhiên nhiều lần, rồi so kết quả với đáp án chính xác.",
    outcome: (counted, runs) =>
      `Biến cố xảy ra ở ${number(counted)} trong ${number(runs)} lần thử.`,
    legend: "Tỉ lệ \nlần thử",
    histogram: "Số lần thử, theo số nước đã đi",
  },
};
