import type { Catalogue } from "../index.ts";
import { allOf, anyOf, number } from "./count.ts";

const steps = (k: number) => `**${number(k)}**\u00a0bước`;

export const chain: Catalogue["chain"] = {
  name: "Xích",
  anyOf,
  mix: "một hỗn hợp",
  several: (count) => `một trong ${count} trạng thái`,
  rule: (count, start) => `Một xích có ${count} trạng thái ${start}.`,
  start: {
    one: (name) => `bắt đầu ở [[start|**${name}**]]`,
    anywhere: "bắt đầu ở [[start|trạng thái bất kỳ]], đồng khả năng",
    among: (names) => `bắt đầu ở [[start|**${names}**]], đồng khả năng`,
    many: (count) => `bắt đầu ở [[start|hỗn hợp ${count} trạng thái]]`,
    mix: (parts) => `bắt đầu với [[start|${allOf(parts)}]]`,
    part: (weight, name) => `**${weight}** ở **${name}**`,
  },
  asks: {
    at: (to, k) => `Xác suất để nó [[ask|đang ở]] [[to|**${to}**]] sau ${steps(k)} là bao nhiêu?`,
    reach: (to, k) =>
      `Xác suất để nó [[ask|đã từng ở]] [[to|**${to}**]] trong vòng ${steps(k)} là bao nhiêu?`,
    time: (to, k) =>
      `Với tối đa ${steps(k)}, trung bình nó [[ask|đi bao nhiêu bước]] cho tới khi ở [[to|**${to}**]]?`,
  },
  inTheEnd: {
    at: (to) => `Về lâu dài, kỳ vọng tỉ lệ thời gian nó [[ask|ở]] [[to|**${to}**]] là bao nhiêu?`,
    reach: (to) => `Xác suất để nó [[ask|có lúc tới]] [[to|**${to}**]] là bao nhiêu?`,
    time: (to) => `Trung bình nó [[ask|đi bao nhiêu bước]] cho tới khi ở [[to|**${to}**]]?`,
    return: (to) => `Trung bình nó đi bao nhiêu bước cho tới khi [[ask|trở lại]] **${to}**?`,
  },
  menus: {
    states: "Số trạng thái",
    start: "Xuất phát",
    evenly: "Mọi trạng thái như nhau",
    mix: "Hỗn hợp…",
    ask: "Câu hỏi",
    asks: {
      at: "Nó ở đâu?",
      reach: "Nó đã tới đó chưa?",
      time: "Bao lâu thì tới?",
      return: "Bao lâu thì trở lại?",
    },
    to: "Đích",
    absorbing: "Trạng thái hấp thụ bất kỳ",
    several: "Nhiều trạng thái…",
  },
  count: (count, all) => `Trung bình **${count}** trong ${number(all)}.`,
  neverThere: "Có thể nó không bao giờ tới, nên thời gian chờ kỳ vọng là vô hạn.",
  shows: "Nội dung của hình",
  pictures: { diagram: "Sơ đồ", steps: "Từng bước", table: "Bảng" },
  captions: {
    position: "Mỗi trạng thái ghi xác suất đang ở đó.",
    shares: "Mỗi trạng thái ghi tỉ lệ thời gian về lâu dài.",
    stopped: "Mỗi trạng thái ghi xác suất, nếu dừng khi tới đích.",
    starts: "Mỗi trạng thái ghi đáp án khi xuất phát từ đó.",
    diagram:
      "Kéo một trạng thái tới trạng thái khác để thêm mũi tên, tới chỗ khác để dời nó. Chạm để sửa.",
    matrix: "Hàng là nơi đi, cột là nơi đến. Chạm một phần tử để đưa lên thanh trượt.",
    fromEach: "Từ mỗi trạng thái",
  },
  keys: "Enter sửa trạng thái này và các mũi tên của nó. Shift cùng phím mũi tên để dời, Delete để xóa, Ctrl+Z để hoàn tác.",
  add: "Thêm trạng thái",
  stateName: "Tên",
  arrowTo: "Mũi tên tới…",
  startHere: "Bắt đầu ở đây",
  remove: "Xóa",
  statesTitle: "Trạng thái và xuất phát",
  weights: "Xuất phát là trọng số của từng trạng thái: xác suất, hoặc các số như 1000 và 500.",
  table: {
    corner: "Từ ↓ đến →",
    name: (state) => `Tên trạng thái ${state}`,
    cell: (from, to) => `Từ ${from} đến ${to}`,
    how: "Nhập phân số, số thập phân hay phần trăm, hoặc dán một bảng tính vào ô bất kỳ.",
    lastGood: "Đáp án là của bảng hợp lệ gần nhất.",
    keys: "Phím mũi tên đi qua các phần tử, và Enter chọn một.",
    otherLength: (found, needed) =>
      `Hàng được dán có ${number(found)} mục, nhưng mỗi hàng ở đây cần ${number(needed)}.`,
  },

  found: (count) => `Một xích có ${count} trạng thái`,
  notes: {
    byRows: () => "Đã đọc theo hàng.",
    byColumns: () => "Đã đọc theo cột.",
    counts: () => "Các số là số đếm.",
    percentages: () => "Các số là phần trăm.",
    scaled: ({ sum }) =>
      sum === "1"
        ? "Các số thập phân dài đã được rút gọn."
        : `Các hàng làm tròn đã được chỉnh từ ${sum.replace(".", ",")} về 1.`,
    observed: ({ count }) => `Đã đếm các bước giữa ${number(count)} trạng thái quan sát được.`,
    neverLeft: ({ text }) => `Không có bước nào rời “${text}”, nên nó ở lại đó.`,
    title: ({ text }) => `“${text}” được coi là tiêu đề.`,
  },
  asRows: "Đọc theo hàng",
  asColumns: "Đọc theo cột",
  why: {
    paths: "Nhân dọc theo mỗi đường đi tới đó, rồi cộng lại:",
    noPath: "Không có đường nào tới đó với chừng ấy bước.",
    lastStep: "Cộng theo nơi nó ở một bước trước:",
    firstStep: "Lấy trung bình theo nơi bước đầu tiên dẫn tới:",
    time: "Đếm một bước, rồi số bước kỳ vọng từ nơi nó dẫn tới:",
    balance:
      "Về lâu dài, tỉ lệ của mỗi trạng thái bằng lượng chảy vào nó, và các tỉ lệ có tổng bằng 1.",
    return: "Thời gian trở lại trung bình bằng 1 chia cho tỉ lệ đó.",
    solution: "Vậy",
    pin: "Ghim trạng thái này",
  },
  visits:
    "Số lần ghé kỳ vọng vào mỗi trạng thái không hồi quy (**ma trận cơ bản** N). Tổng một hàng là số bước kỳ vọng giữa chúng.",
  endings: "Xác suất kết thúc ở mỗi trạng thái hấp thụ (**xác suất hấp thụ** NR).",
  elsewhere: "ở nơi khác",
  histogram: "Số bước của mỗi lần thử",
  crowd: (k) => `100 người đi, ở bước ${number(k)}. Hãy cho chạy, hoặc kéo k.`,
  over: (made) => `Lần thử này kết thúc ở bước ${number(made)}.`,
  trapped: "Lần thử này bị kẹt: nó không bao giờ tới đích.",
  pickStart: "Chọn ngẫu nhiên nơi xuất phát theo các trọng số này, rồi chạm vào.",
  roll: (sides) =>
    sides ? `Gieo một số từ 1 đến **${number(sides)}**, rồi chạm vào.` : "Chạm vào nơi nó tới.",
};
