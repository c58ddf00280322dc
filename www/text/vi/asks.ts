import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const asks: Catalogue["asks"] = {
  after: (k, isRobots) => `sau **${number(k)}** ${isRobots ? "bước" : "nước"}`,
  atTheEnd: "về lâu dài",
  from: (place, ask) => `Giả sử nó xuất phát ở **${place}**. ${ask}`,
  outcomes: (when, isUnfolded) =>
    `Cây có bao nhiêu kết quả ${when}, ${isUnfolded ? "nếu vẫn gieo xúc xắc khi đã rơi" : "nếu rơi là hết nhánh"}?`,
  squares: {
    position: (place, when) => `Xác suất để nó ở **${place}** ${when} là bao nhiêu?`,
    survivors: (place, when) =>
      `Biết rằng nó chưa rơi ${when}, xác suất để nó ở **${place}** là bao nhiêu?`,
    empty: (place, when) => `Xác suất để ô **${place}** trống ${when} là bao nhiêu?`,
    occupied: (place, when) => `Xác suất để ô **${place}** có robot ${when} là bao nhiêu?`,
    crowd: (place, when) => `Trung bình có bao nhiêu robot ở ô **${place}** ${when}?`,
    follow: (place, when) =>
      `Xác suất để robot được đánh dấu ở ô **${place}** ${when} là bao nhiêu?`,
  },
  others: {
    fallen: (_, when) => `Xác suất để nó đã rơi ${when} là bao nhiêu?`,
    firstMove: (_, when) =>
      `Nó chưa rơi ${when}. Nước đầu nào giờ có khả năng nhất, và với xác suất bao nhiêu?`,
    mean: () => "Trung bình nó đi bao nhiêu nước thì dừng?",
    median: () => "Đến nước nào thì ít nhất một nửa số lượt đã dừng?",
    period: (place) => `Chu kỳ của **${place}** là bao nhiêu?`,
    share: (place) => `Về lâu dài, nó ở **${place}** bao nhiêu phần thời gian?`,
  },
  claim: (verdict) => `Mẹo giải nói “${verdict}”.`,
  chase: {
    distance: "Hai ô xuất phát cách nhau bao nhiêu bước?",
    shortcut: "Theo mẹo giải thì ai thắng?",
  },
};
