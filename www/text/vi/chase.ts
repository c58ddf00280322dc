import type { Player } from "#solver";
import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

const other = (player: Player) => (player === "A" ? "B" : "A");
const ways = { u: "lên", d: "xuống", l: "trái", r: "phải" };
const apart = (distance: number) => `Hai ô xuất phát cách nhau **${number(distance)}** bước.`;

export const chase: Catalogue["chase"] = {
  name: "Đuổi bắt",
  turn: "Lượt",
  question: {
    rule: "A và B đua tới ô xuất phát của nhau, mỗi lượt một bước, A đi trước. Ai bước vào ô của quân kia thì được đi thêm một bước.",
    ask: "Ai thắng?",
  },
  title: (mode, width, height, turn) =>
    `${mode}: đuổi bắt trên bàn ${width} × ${height}, lượt ${number(turn)}`,
  spoken: (result, caption) => `${result.replace(/\.$/, "")}. ${caption}`,
  pastTheEnd: (last) => `Ở đây chỉ có các lượt từ 0 đến ${number(last)}, nên trang hiện lượt cuối.`,
  mode: "Chế độ",
  more: "Thêm…",
  modes: {
    replay: "Xem lại",
    play: "Tự chơi",
    edit: "Sửa bàn",
    chance: "May rủi",
    shortcut: "Thử mẹo giải",
  },
  answer: {
    won: (player) => `${player} đã thắng`,
    leads: (player) => `${player} đang dẫn`,
    fromHere: "Từ đây bên này có thể chắc thắng.",
    fromTheStart: (winner) => `Nếu cả hai chơi tốt nhất từ đầu thì **${winner}** thắng.`,
    wins: (player) => `${player} thắng`,
    noPath: "Bị chặn",
    nobodyWins: "Không có đường đi nên không ai thắng.",
    onTurn: (winner, turn) =>
      `ở lượt **${number(turn)}** của ván này, và ${other(winner)} không thể ngăn được`,
    withBestPlay: "nếu cả hai chơi tối ưu ngay từ đầu",
    besideChance: (fraction, winner) =>
      `${fraction ? `Đúng bằng **${fraction}**. ` : ""}Nếu chơi tối ưu thì lần nào **${winner} cũng thắng**.`,
    shortcutRight: (says) => `Mẹo giải cũng chọn **${says}**: ở đây nó **đúng**.`,
    shortcutWrong: (says) => `Mẹo giải chọn **${says}**: ở đây nó **sai**.`,
  },
  why: {
    title: "Vì sao?",
    distance: apart,
    even: "Đó là số chẵn, nên B thắng nếu chắc chắn đón được A ở giữa đường.",
    odd: "Đó là số lẻ, nên B không bao giờ vào được ô của A để lợi một bước.",
    evenOutcomes: { A: "Ở đây A luôn né được.", B: "Ở đây B đón được, dù A đi lối nào." },
    oddOutcome: "A đi trước và luôn dẫn đầu.",
    noPath: "Tường ngăn cách A với B. Hãy xóa một ô tường hoặc dời ô xuất phát để mở đường.",
    mend: "Sửa bàn cờ",
    overlays: { paths: "Đường ngắn nhất", halfway: "Giữa đường", marks: "Nước thắng" },
  },
  board: {
    label: (width, height) => `Bàn cờ đuổi bắt, ${width} × ${height}.`,
    goal: (player) => `Đích của ${player}`,
    here: (player) => `${player} ở đây`,
    verdict: (wins) => (wins ? "thắng" : "thua"),
    stepHere: (player, wins) => `${player} ${wins ? "thắng" : "thua"} nếu bước vào đây`,
    grounds: {
      wall: "tường",
      free: "trống",
      path: "trên một đường ngắn nhất",
      halfway: "ô giữa đường",
    },
    keys: { halfway: "Ô giữa", path: "Lối đi" },
    lookKeys: "Dùng các phím mũi tên để đi qua từng ô.",
  },
  captions: {
    start: "Cả hai đang ở ô xuất phát. **A** đi trước.",
    bare: "**A** đi trước: lên, xuống, trái hoặc phải, nhưng không vào tường.",
    edit: "Kéo để vẽ hoặc xóa tường. Kéo A hoặc B để dời ô xuất phát.",
    next: (player) => `Đến lượt **${player}**.`,
    arrived: (player) => `**${player} đã về đích.**`,
  },
  moves: {
    title: "Các nước đi",
    name: (player, steps) => `${player} ${steps.map((step) => ways[step]).join(", ")}`,
    turn: (turn, move) => `Lượt ${number(turn)}: ${move}.`,
    remarks: { jump: "nhảy", onlyMove: "duy nhất", onlyWay: "độc đạo", mistake: "sai lầm" },
    explained: {
      jump: "Một cú nhảy!",
      onlyMove: "Nước duy nhất để thắng.",
      onlyWay: "Mọi nước khác đều là đường vòng.",
      mistake: "Nước này đánh mất phần thắng.",
    },
    earlier: "Các nước trước",
    later: "Các nước sau",
    branch: (player) => `Cầm quân ${player} từ đây`,
  },
  play: {
    title: "Ván của bạn",
    side: "Ai chơi",
    sides: { A: "Cầm A", B: "Cầm B", both: "Hai người" },
    steps: { u: "Đi lên", d: "Đi xuống", l: "Sang trái", r: "Sang phải" },
    hints: "Gợi ý",
    takeBack: "Đi lại",
    newGame: "Ván mới",
    showMe: "Cho xem",
    keys: "Các phím mũi tên di chuyển quân của bạn. Giữ Shift để xem qua từng ô.",
    yourMove: (player) => `**Đến lượt bạn** (${player}): bấm vào một ô hoặc dùng phím mũi tên.`,
    toMove: (player) => `**Đến lượt ${player}**: bấm vào một ô hoặc dùng phím mũi tên.`,
    jumping: (player) => `**${player} nhảy!** Hãy chọn bước thứ hai.`,
    won: (player) => `**${player} đã thắng.**`,
    youWon: "**Bạn đã thắng!**",
    computerWon: "**Máy đã thắng.**",
    canForce: (player) => `Từ đây ${player} có cách chắc thắng.`,
    lostFromTheStart: (winner) =>
      `Ván này không thua vì nước nào cả: ${winner} có cách chắc thắng ngay từ đầu và không hề để tuột.`,
    losingMove: (turn, move) => `Nước làm thua ván này là **${move}** ở lượt **${number(turn)}**.`,
  },
  edit: {
    title: "Vẽ",
    tools: { wall: "Tường", erase: "Tẩy", startA: "Đặt A", startB: "Đặt B" },
    clear: "Xóa tường",
    keys: "Trên bàn cờ, phím mũi tên chọn ô, còn Enter dùng công cụ. Phím A hoặc B đặt ô xuất phát. Ctrl+Z để hoàn tác.",
  },
  boards: {
    title: "Các bàn cờ",
    random: "Bàn ngẫu nhiên",
    seed: (seed) => `Hạt giống ${seed}`,
    names: {
      openField: "Bãi trống",
      oneWall: "Một ô tường",
      oddDistance: "Khoảng cách lẻ",
      windingRoad: "Đường vòng vèo",
      maze: "Mê cung",
      greatMaze: "Mê cung lớn",
      ring: "Vòng tròn",
      acrossTheWall: "Bên kia tường",
      twoCorridors: "Hai hành lang",
      fork: "Ngã ba",
      staleMemo: "Ghi nhớ cũ",
      twoArcs: "Hai vòng cung",
    },
  },
  view: {
    title: "Khung nhìn",
    zoomIn: "Phóng to",
    zoomOut: "Thu nhỏ",
    follow: (player) => `Theo ${player}`,
    pan: { u: "Nhìn lên", d: "Nhìn xuống", l: "Nhìn sang trái", r: "Nhìn sang phải" },
  },
  chance: {
    question: {
      rule: "A và B đua tới ô xuất phát của nhau, A đi trước, ai bước vào ô của quân kia thì đi thêm một bước.",
      ask: "Nếu mỗi bên chọn đồng khả năng trong các bước theo đường ngắn nhất, xác suất B thắng là bao nhiêu?",
    },
    legend: (player) => `${player} ở đây`,
    isHere: (player, chance) => `${player} ở đây với xác suất ${chance}`,
    onTheWay: (turn) =>
      `Nơi mỗi bên có thể đứng sau lượt ${number(turn)}. Xác suất của mỗi bên có tổng bằng **1**.`,
    atOddHalfway:
      "Ở đây chính A mới có thể đi vào ô của B, điều đó không giúp gì cho B. Vì vậy các ô chung không được tính.",
    atHalfway: "Giữa đường: xác suất của A ở nửa trên của ô, của B ở nửa dưới.",
    even: "B thắng khi và chỉ khi đón được A ở giữa đường. Hai bên đi độc lập, nên ta nhân xác suất của họ ở từng ô giữa đường rồi cộng lại.",
    odd: (distance) =>
      `${apart(distance)} Đó là số lẻ, nên B không bao giờ vào được ô của A, mà A lại đi trước.`,
    columns: ["Ô", "A ở đó", "B ở đó", "Cả hai"],
    otherTerms: (count) => `và ${number(count)} ô có xác suất không lớn hơn`,
    total: "B thắng",
  },
  shortcut: {
    title: "Mẹo giải",
    method:
      "Từ một diễn đàn: B luôn chọn bước theo đường ngắn nhất mà gần A nhất, nên chỉ cần duyệt các bước của A. Một bảng ghi nhớ lưu một kết quả cho mỗi ô của A.",
    mendedMethod: (side) =>
      `B luôn chọn bước theo đường ngắn nhất mà gần A nhất. Bảng ghi nhớ đã sửa lưu kết quả cho từng cặp ô, trên bàn tối đa ${side} × ${side}.`,
    mend: "Sửa bảng ghi nhớ",
    says: (player) => `Mẹo giải cho rằng **${player}** thắng.`,
    faults: {
      reply: (turn, taken, better) =>
        `**Gần nhất chưa chắc tốt nhất.** Ở lượt ${number(turn)} nó đưa B tới ${taken}, và A lọt qua. Nếu ở ${better} thì B đã thắng.`,
      memo: (turn, square, remembered) =>
        `**Ghi nhớ đã cũ.** Sau lượt ${number(turn)} nó cho rằng A đi từ ${square} sẽ bị bắt. Điều đó đúng khi B ở ${remembered}, nhưng giờ B ở chỗ khác, và A lọt qua.`,
    },
    marks: { reply: ["bước sai", "bước đúng"], memo: ["ghi nhớ cũ", "B từng ở đây"] },
  },
  survey: {
    title: "Nó sai bao nhiêu lần?",
    run: "Thử bàn ngẫu nhiên",
    again: "Thử bàn khác",
    result: (wrong, boards, share, side, walls) =>
      `Sai ở **${number(wrong)}** trong ${number(boards)} bàn ngẫu nhiên ${side} × ${side} có ${walls}% là tường: **${share}**.`,
    openReply: (count) => (count === 1 ? "Mở bước sai" : `Mở một trong ${number(count)} bước sai`),
    openMemo: (count) =>
      count === 1 ? "Mở lỗi ghi nhớ" : `Mở một trong ${number(count)} lỗi ghi nhớ`,
  },
};
