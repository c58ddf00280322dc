import type { Catalogue } from "../index.ts";
import { moves, number } from "./count.ts";

export const knight: Catalogue["knight"] = {
  name: "Mã",
  slider: "Số nước k",
  exactly: (surviving, power, rolls, fraction) =>
    `${surviving} trong ${power} = ${rolls} dãy đồng khả năng: đúng bằng **${fraction}**`,
  noMoves: "Nó chưa đi nước nào.",
  copyExact: "Chép đầy đủ",
  views: {
    survival: "Đi từ mỗi ô",
    position: "Mã đang ở đâu",
    survivors: "Biết mã sống sót",
  },
  legends: {
    survival: "Xác suất \nsống sót",
    position: "Xác suất \nở ô này",
    survivors: "Tỉ lệ trong \nsố còn lại",
  },
  bare: "Bàn cờ, với quân mã và các nước nhảy",
  board: {
    startsHere: "mã xuất phát ở đây",
    keys: "Dùng các phím mũi tên để đi qua từng ô. Enter đặt mã vào ô, còn Shift+Enter ghim ô đó.",
  },
  captions: {
    survival: "Mỗi ô là một điểm xuất phát riêng, nên tổng không cần là 100%.",
    position: (onBoard, fallen) => `Tổng các ô là **${onBoard}**. Đã rơi: **${fallen}**.`,
    survivors: "Chỉ tính các quân sống sót, nên tổng các ô là **100%**.",
    nothing: {
      survival: "**Không quân nào sống sót**, dù đi từ ô nào: mọi nước đều ra ngoài.",
      position: "**Không quân nào sống sót.** Tổng các ô là 0. Đã rơi: **100%**.",
      survivors: "**Không quân nào sống sót**, nên không có gì để chia tỉ lệ.",
    },
    counts: (rolls) => `Các số là số đường đi, trên tổng số **${rolls}**.`,
    countsTooLong: "Số đường đi quá dài, không hiện được.",
    bare: "Mũi tên là các nước nhảy của mã. Nét đứt là nước rơi ra ngoài.",
    watching: (move) => `Một quân mã ngẫu nhiên: nước thứ ${number(move)}.`,
    survived: (k) => `Quân mã này **sống sót** sau ${moves(k)}.`,
    fell: (move) => `Quân mã này **rơi ra ngoài** ở nước thứ ${number(move)}.`,
  },
  why: {
    atFirst: (place) =>
      `Khi không phải đi nước nào, mã ở ${place} chắc chắn sống sót. Mọi bước sau đều được tính từ các số 1 này.`,
    atStart: (start) => `Trước khi đi, mã chắc chắn ở ${start} chứ không ở đâu khác.`,
    survival: (place, left, falling) =>
      `**${place}** là trung bình của 8 nước nhảy, sau mỗi nước còn ${moves(left)} nữa. ${falling === 0 ? "Không nước nào rơi ra ngoài." : `Có ${moves(falling)} rơi ra ngoài, tính là 0.`}`,
    position: (place, before) =>
      `Để tới **${place}**, sau ${moves(before)} mã phải cách đó một nước nhảy, rồi chọn đúng nước ấy trong 8 nước.`,
    given: (division) => `Chia cho xác suất sống sót: ${division}`,
    firstMove: (places, share) =>
      `Quân sống sót nhiều khả năng nhất đã đi nước đầu tới ${places.join(" hoặc ")}: ${places.length > 1 ? "mỗi ô " : ""}${share}.`,
    off: "rơi",
    withMovesLeft: (left) => `Sống sót khi còn ${moves(left)}`,
    afterMoves: (made) => `Vị trí sau ${moves(made)}`,
  },
  chart: {
    title: "Sống sót qua từng nước",
    log: "Thang log",
    kept: (share) => `Về lâu dài, mỗi nước giữ lại **${share}** số quân sống sót.`,
    keptInTurn: (share, low, high) =>
      `Về lâu dài, một nước giữ lại **${share}** số quân sống sót: luân phiên ${low} và ${high}.`,
    lasts: (expected) => `Kỳ vọng số nước cho đến khi rơi, tính cả nước rơi: **${expected}**.`,
    fallsAtOnce: "Nước đầu luôn rơi ra ngoài, nên mã đi được đúng 1 nước.",
  },
  tree: {
    title: "Sơ đồ cây",
    unfold: "Rơi rồi vẫn gieo tiếp",
    range: (most) => `Sơ đồ cây được vẽ cho 1 đến ${moves(most)}.`,
    show: (k) => `Xem ${moves(k)}`,
    start: (place) => `Xuất phát từ ${place}. Mỗi nhánh có xác suất 1/8.`,
    move: (move) => `Nước ${move}`,
    falls: "rơi",
    stillOff: "ngoài",
    strip: "Mọi kết quả, xác suất càng lớn thì càng rộng. Các cột cao là sống sót.",
    even: (surviving, outcomes) =>
      `Cả **${outcomes}** kết quả đều đồng khả năng, nên chỉ cần đếm: xác suất là **${surviving}/${outcomes}**.`,
    uneven: (surviving, outcomes) =>
      `Có **${outcomes}** kết quả, trong đó ${surviving} kết quả ở trên bàn. Chúng **không đồng khả năng**, nên xác suất không phải là ${surviving}/${outcomes}.`,
  },
  experiment: {
    invitation: "Thả các quân mã đi ngẫu nhiên, rồi so kết quả với đáp án chính xác.",
    estimated: "Ước lượng xác suất sống sót",
    outcome: (survived, runs) => `${number(survived)} trong ${number(runs)} quân mã sống sót.`,
    observed: "Nơi mã dừng lại",
    exact: "Xác suất đúng",
    legend: "Tỉ lệ \nquân mã",
  },
};
