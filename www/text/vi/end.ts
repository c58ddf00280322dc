import type { Catalogue } from "../index.ts";
import { moves, number, runs } from "./count.ts";

export const end: Catalogue["end"] = {
  button: "Cuối cùng: không giới hạn số nước",
  infinite: "vô hạn",
  asks: {
    survive: () => "Xác suất để nó [[ask|không bao giờ rơi]] là bao nhiêu?",
    flag: () => "Xác suất để **cuối cùng** nó [[ask|tới được cờ]] là bao nhiêu?",
    at: (to) => `Về lâu dài, kỳ vọng tỉ lệ thời gian nó [[ask|ở ô **${to}**]] là bao nhiêu?`,
    time: () => "Trung bình nó [[ask|đi bao nhiêu nước]] cho đến khi rơi hoặc tới cờ?",
    return: () => "Trung bình cần bao nhiêu nước để nó [[ask|lại ở nơi xuất phát]]?",
  },
  terms: {
    survive: "1 trừ xác suất hấp thụ",
    flag: "xác suất hấp thụ",
    at: "từ phân bố dừng",
    time: "thời gian chạm trung bình",
    return: "thời gian trở lại trung bình",
  },
  neverStops: "Nó có thể không bao giờ dừng, nên kỳ vọng thời gian chờ là vô hạn.",
  neverReturns: "Nó có thể không bao giờ trở lại, nên kỳ vọng thời gian chờ là vô hạn.",
  share: { legend: "Tỉ lệ \nthời gian", estimated: "Ước lượng tỉ lệ thời gian" },
  sharesCaption: "Mỗi ô ghi tỉ lệ thời gian của nó về lâu dài.",
  limit: (value) => `Cuối cùng: **${value}**.`,
  why: {
    average: (place) =>
      `**${place}** là trung bình của những nơi nước đầu có thể tới. Khi không giới hạn, một nước không làm gì khác thay đổi: đây là phương trình bước đầu.`,
    time: (place) =>
      `Từ **${place}** quân đi 1 nước, cộng với kỳ vọng số nước từ nơi nó tới: phương trình bước đầu.`,
    return: (place) =>
      `Từ **${place}** quân đi 1 nước, cộng với kỳ vọng số nước để quay về từ nơi nó tới (thời gian chạm).`,
    staying: (place) =>
      `Tỉ lệ của **${place}** là phần ở lại đó cộng với phần chảy vào từ các ô cách đó một nước: phương trình cân bằng.`,
    position: (place) =>
      `Tỉ lệ của **${place}** là phần chảy vào từ tỉ lệ của các ô cách đó một nước: phương trình cân bằng.`,
    neverStops: (place) =>
      `Từ **${place}** quân có thể tới những ô không bao giờ ra được, nên kỳ vọng thời gian chờ là vô hạn.`,
    neverReturns: (place) =>
      `Từ **${place}** quân có thể tới nơi không có đường về (ô không hồi quy), nên kỳ vọng thời gian trở lại là vô hạn.`,
    board: "Cuối cùng",
    wayBack: "Số nước để quay về",
  },
  experiment: {
    cut: (k) =>
      `Một lần thử có thể không bao giờ dừng, nên ở đây hỏi cùng câu đó với **k = ${k}**.`,
    infinite: "Không lần thử nào cho thấy được một giá trị trung bình vô hạn.",
    stops: "Các lần thử này xét **quân có bao giờ dừng không**.",
    comesBack: "Các lần thử này xét **quân có bao giờ quay lại không**.",
    earlyShare: (place, most) =>
      `Không lần thử nào kéo dài mãi. Các lần thử này xét quân có ở **${place}** không, sau **một nước chọn ngẫu nhiên trong ${moves(most)} đầu**.`,
    estimated: {
      stops: "Ước lượng xác suất dừng",
      comesBack: "Ước lượng xác suất quay lại",
      earlyShare: "Ước lượng tỉ lệ trong các nước đó",
    },
    trapped: (count) => `Bị kẹt nên không bao giờ kết thúc: ${runs(count)}.`,
    isTrapped: (made) =>
      `Sau ${moves(made)}, quân này **bị kẹt**: lần thử không bao giờ kết thúc được.`,
  },
  stopping: {
    title: "Nó đi được bao lâu?",
    chart: "Xác suất dừng ở mỗi nước",
    eachMove: "Xác suất dừng ở mỗi nước (thời điểm dừng).",
    grouped: (span) => `Xác suất dừng, mỗi cột gồm ${moves(span)} (thời điểm dừng).`,
    falls: "do rơi",
    flags: "ở cờ",
    seenToTheEnd: (count) => `Cột nét đứt bên cạnh: ${runs(count)}.`,
    seen: (count, longest) =>
      `Cột nét đứt bên cạnh: ${runs(count)}, mỗi lần tối đa ${moves(longest)}.`,
    mean: (value) => `Số bước trung bình: **${value}**.`,
    median: (value) => `Trung vị: **${value}**.`,
    later: (chance) => `${chance} dừng muộn hơn phạm vi biểu đồ.`,
    never: (chance) =>
      `Với xác suất **${chance}** nó không bao giờ dừng, nên trung bình là vô hạn.`,
  },
  chain: {
    title: "Xích và ma trận của nó",
    matrix: "Ma trận",
    inTheEnd: "Cuối cùng",
    oneMove: "Mỗi hàng cho các xác suất của một bước từ trạng thái của nó (ma trận chuyển P).",
    power: (k) =>
      `Mỗi hàng cho các xác suất ở bước ${number(k)}, từ trạng thái của nó (lũy thừa của P).`,
    average:
      "Mỗi hàng cho các tỉ lệ thời gian về lâu dài từ trạng thái của nó (trung bình các lũy thừa của P).",
    legend: "Xác suất",
    picture: (place) =>
      `Hàng đi xuống, cột đi ngang, theo thứ tự các trạng thái. Hàng có khung là của ${place}.`,
    copyCsv: "Chép dạng CSV",
    copyLatex: "Chép dạng LaTeX",
    diagram: "Các trạng thái, mỗi nước đi là một mũi tên",
    stationary:
      "Từ điểm xuất phát này, các tỉ lệ thời gian về lâu dài là một **phân bố dừng** π: đi thêm một nước chúng vẫn không đổi.",
    lastRow: "Chúng nằm ở hàng cuối của bảng.",
    showShares: "Hiện π trên hình",
    distance: "Khoảng cách tới π (biến phân toàn phần)",
    cycling: "Chu kỳ lớn hơn 1, nên các xác suất có thể lặp vòng mãi mà không ổn định.",
  },
  classes: {
    absorbing: (states) => `Đã tới là ở lại (**hấp thụ**): ${states}.`,
    recurrent: (states) =>
      `Không bao giờ rời đi, và luôn trở lại từng trạng thái (**hồi quy**): ${states}.`,
    transient: (states) => `Sớm muộn cũng rời đi hẳn (**không hồi quy**): ${states}.`,
    states: (count) => `${number(count)} trạng thái`,
    classes: (count) => `Chúng tạo thành ${number(count)} lớp.`,
    period: (period) => `Chu kỳ: ${period}.`,
  },
};
