import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const robots: Catalogue["robots"] = {
  name: "Robot",
  slider: "Số bước k",
  outOf: (squares) => `trong ${number(squares)} ô`,
  views: {
    empty: "Xác suất trống",
    occupied: "Ô có robot",
    crowd: "Số robot mỗi ô",
    follow: "Theo một robot",
  },
  legends: {
    empty: "Xác suất \nô trống",
    occupied: "Xác suất \ncó robot",
    crowd: "Kỳ vọng \nsố robot",
    follow: "Xác suất \nở ô này",
  },
  bare: "Bàn cờ với các robot",
  captions: {
    empty: (total) => `Tổng các ô là **${total}**, chính là kỳ vọng số ô trống.`,
    occupied: (total) => `Tổng các ô là **${total}**, chính là kỳ vọng số ô có robot.`,
    crowd: (total) => `Tổng các ô là **${total}**: không robot nào mất đi.`,
    follow: (start) => `Robot đi từ **${start}**. Tổng các ô là **100%**.`,
    pick: "Bấm để chọn robot khác.",
    bare: "Mỗi robot chọn đồng khả năng một trong 2, 3 hoặc 4 bước của nó.",
    watching: (step) => `Một lần thử: bước ${number(step)}. Các ô tô đậm là ô trống.`,
    ended: (k, empty) =>
      `Sau ${number(k)} bước, lần thử này để lại **${number(empty)}** ô trống, đã được tô đậm.`,
  },
  otherCaptions: {
    bare: "Các dấu cho biết bước đầu của một robot có thể kết thúc ở đâu.",
    left: (total) => `Tổng các ô là **${total}**, chính là kỳ vọng số robot còn lại.`,
    followed: (start, fallen) => `Robot đi từ **${start}**. Đã rơi: **${fallen}**.`,
  },
  why: {
    uncounted: (place) => `Không robot nào đứng được ở **${place}**, nên ô này không được tính.`,
    unreached: (place) =>
      `Ở bước này không robot nào tới được **${place}**, nên ô này chắc chắn trống.`,
    empty: (place, reaching) =>
      `**${place}** trống khi ${reaching === 1 ? "robot duy nhất có thể tới đó lại" : `cả ${number(reaching)} robot có thể tới đó đều`} ở nơi khác. Các biến cố độc lập nên ta nhân xác suất.`,
    crowd: (place, reaching) =>
      `Có ${number(reaching)} robot tới được **${place}**. Kỳ vọng cộng được mà không cần tính độc lập.`,
    arrivals: (place, most) => `Xác suất mỗi robot dừng ở ${place}; ô sáng nhất là ${most}`,
    total: "Cộng các xác suất ô trống lại:",
    corners: (sum, squares) => `${sum} (${squares} ô góc)`,
    edges: (sum, squares) => `${sum} (${number(squares)} ô cạnh)`,
    inner: (sum, squares) => `${sum} (${number(squares)} ô trong)`,
  },
  chart: {
    title: "Kỳ vọng số ô trống qua từng bước",
    settles: (value) => `Giá trị ổn định ở **${value}**.`,
    alternates: (even, odd) =>
      `Về sau giá trị luân phiên: **${even}** sau bước chẵn, **${odd}** sau bước lẻ.`,
    compare: (byE, scattered) =>
      `n²/e = ${byE}. Rải đều ngẫu nhiên các robot thì được ${scattered}.`,
  },
  experiment: {
    invitation: "Thả các robot đi ngẫu nhiên, rồi so kết quả với đáp án chính xác.",
    estimated: "Ước lượng số ô trống",
    outcome: (runs) => `Đã thử ${number(runs)} lần.`,
    observed: "Tần suất trống",
    exact: "Xác suất đúng",
    legend: "Tỉ lệ \nlần thử",
    histogram: "Số lần thử, theo số ô trống",
  },
};
