import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";

const { number } = grammar("vi");
const moves = (k: number) => `**${number(k)}**\u00a0nước`;

const pieces = {
  knight: "Quân mã",
  king: "Quân vua",
  step: "Quân đi bộ",
  rook: "Quân xe",
  bishop: "Quân tượng",
  queen: "Quân hậu",
  counter: "Quân cờ",
};

export const rules: Catalogue["rules"] = {
  starts: (piece, start, board, picks) =>
    `[[piece|${pieces[piece]}]] xuất phát từ ô **${start}** trên ${board} và ${picks}.`,
  chain: (states, start) =>
    `Một [[piece|xích]] có [[board|**${states}** trạng thái]] bắt đầu ở **${start}** và chuyển theo các xác suất trong bảng.`,
  board: (width, height) => `bàn cờ [[board|**${width}\u00a0×\u00a0${height}**]]`,
  strip: (length) => `một [[board|dải **${number(length)}** ô]]`,
  picks: {
    jumps: "chọn đồng khả năng một trong 8 nước nhảy",
    equal: (count) => `chọn đồng khả năng một trong ${count} nước đi`,
    weighted: (count) => `chọn một trong ${count} nước đi theo trọng số`,
    only: (jump) => `luôn dịch chuyển ${jump}`,
    die: (sides) => `đi sang phải từ 1 đến ${sides} ô, đồng khả năng`,
    either: (first, chance, second) =>
      `${first} với xác suất **${chance}**, nếu không thì ${second}`,
    goes: (by) => (by === 0 ? "đứng yên" : `đi sang ${by > 0 ? "phải" : "trái"} ${Math.abs(by)} ô`),
    slides: "trượt đồng khả năng tới một ô bất kỳ trên các đường đi của nó",
    table: "chuyển theo các xác suất trong bảng",
  },
  everySquare: (board, hasTerrain) =>
    `[[robots|Mỗi ô${hasTerrain ? " thường" : ""}]] của ${board} có một robot.`,
  placed: (count, board) => `Có [[robots|**${number(count)}** robot]] trên ${board}.`,
  each: (picks) => `Mỗi robot [[piece|${picks}]], độc lập với nhau, và nhiều robot có thể chung ô.`,
  like: {
    step: "bước ngẫu nhiên sang một ô kề",
    knight: "nhảy ngẫu nhiên như quân mã",
    king: "đi ngẫu nhiên như quân vua",
    rook: "trượt ngẫu nhiên như quân xe",
    bishop: "trượt ngẫu nhiên như quân tượng",
    queen: "trượt ngẫu nhiên như quân hậu",
  },
  edge: (clause) => `Nước đi ra ngoài bàn [[edge|${clause}]].`,
  edges: {
    fall: "là rơi hẳn",
    avoid: "không bao giờ được chọn",
    stay: "vẫn tính, nhưng đứng yên",
    wrap: "vòng sang phía đối diện",
  },
  rest: (chance) => `Với xác suất **${chance}**, một nước đi được thay bằng nghỉ.`,
  walls: {
    avoid: "Nước đi vào tường không bao giờ được chọn.",
    stay: "Đi vào tường thì đứng yên.",
    slide: "Tường chắn đường đi.",
  },
  holes: "Vào hố là rơi.",
  flags: "Tới cờ thì dừng hẳn.",
  ladders: "Tới chân thang thì sang đầu bên kia, và nước đi dừng ở đó.",
  asks: {
    survive: (k) => `Xác suất để nó [[ask|còn trên bàn]] sau ${moves(k)} là bao nhiêu?`,
    flag: (k) => `Xác suất để nó [[ask|tới được cờ]] trong vòng ${moves(k)} là bao nhiêu?`,
    at: (k, to) => `Xác suất để nó [[ask|ở ô **${to}**]] sau ${moves(k)} là bao nhiêu?`,
    in: (k, to) => `Xác suất để nó [[ask|ở trạng thái **${to}**]] sau ${moves(k)} là bao nhiêu?`,
    time: (k) =>
      `Với tối đa ${moves(k)}, trung bình nó [[ask|đi bao nhiêu nước]] cho đến khi rơi hoặc tới cờ?`,
    empty: (k) => `Kỳ vọng số ô trống sau **${number(k)}**\u00a0bước là bao nhiêu?`,
  },
  menus: {
    piece: "Quân cờ",
    pieces: {
      knight: "Mã",
      king: "Vua",
      step: "Quân đi bộ: 4 ô kề",
      rook: "Xe",
      bishop: "Tượng",
      queen: "Hậu",
    },
    along: {
      either: "Trái hoặc phải",
      coin: "Đồng xu: đứng yên hoặc tiến 1",
      die: "Xúc xắc: tiến 1 đến 6",
    },
    rest: "Nghỉ một nửa số lần",
    neverRest: "Không nghỉ",
    ownMoves: "Tự đặt nước đi…",
    chain: "Nhập một xích…",
    board: "Bàn cờ",
    shapes: {
      square: "Hình vuông",
      rectangle: "Hình chữ nhật",
      strip: "Dải ô",
      game: "Bàn trò chơi",
    },
    add: { hole: "Thêm hố", wall: "Thêm tường", flag: "Thêm cờ" },
    draw: "Vẽ lên bàn cờ…",
    edge: "Nước đi ra ngoài bàn",
    ask: "Câu hỏi",
    asks: {
      survive: "Nó còn trên bàn không?",
      flag: "Nó có tới được cờ không?",
      at: "Nó có ở một ô cho trước không?",
      time: "Nó đi bao nhiêu nước?",
      return: "Khi nào nó về nơi xuất phát?",
    },
    robots: "Các robot",
    everywhere: "Mỗi ô thường một robot",
    byHand: "Tự đặt robot…",
  },
  back: { knight: "Về bài toán quân mã", robots: "Về bài toán robot" },
  sliders: {
    width: "Chiều rộng",
    height: "Chiều cao",
    length: "Độ dài",
    states: "Trạng thái",
    fold: "Ô mỗi hàng",
    right: "Sang phải",
  },
  pad: {
    title: "Các nước đi",
    how: "Chạm vào một ô để thêm nước đi hoặc tăng trọng số. Trọng số 2 làm nước đó dễ xảy ra gấp đôi.",
    square: (jump, weight) => `Dịch chuyển ${jump}: trọng số ${weight}`,
    weight: (jump) => `Trọng số của ${jump}`,
    wider: "Xa hơn",
    rest: "Xác suất nghỉ",
    slides: "Quân trượt không có nước nhảy để sửa. Hãy bắt đầu từ mã, vua hoặc quân đi bộ.",
  },
  table: {
    title: "Bảng của xích",
    corner: "Từ ↓ đến →",
    name: (state) => `Tên trạng thái ${state}`,
    cell: (from, to) => `Từ ${from} đến ${to}`,
    how: "Nhập phân số, số thập phân hay phần trăm, hoặc dán một bảng tính vào ô bất kỳ.",
    lastGood: "Bàn cờ đang hiện bảng hợp lệ gần nhất.",
    add: "Thêm trạng thái",
    remove: "Bỏ trạng thái cuối",
  },
};

export const editor: Catalogue["editor"] = {
  open: "Sửa bàn cờ",
  done: "Xong",
  tool: "Công cụ",
  undo: "Hoàn tác",
  redo: "Làm lại",
  tools: {
    start: "Ô đầu",
    robot: "Robot",
    wall: "Tường",
    hole: "Hố",
    flag: "Cờ",
    ladder: "Thang",
    target: "Đích",
    erase: "Tẩy",
  },
  hints: {
    start: "Chạm vào ô mà quân xuất phát.",
    robot: "Mỗi lần chạm đặt một robot.",
    wall: "Chạm hoặc kéo để xây tường. Chạm lại để bỏ.",
    hole: "Chạm hoặc kéo để đào hố. Chạm lại để lấp.",
    flag: "Chạm hoặc kéo để cắm cờ. Chạm lại để bỏ.",
    ladder: "Chạm vào ô thường nơi thang bắt đầu, hoặc kéo từ đó.",
    top: "Giờ hãy chạm vào ô mà thang dẫn tới.",
    target: "Chạm vào ô mà câu hỏi nói đến.",
    erase: "Chạm hoặc kéo để xóa các ô.",
  },
  keys: "Phím mũi tên chọn ô, còn Enter dùng công cụ. X là tường, O là hố, F là cờ, L là thang, S là ô đầu, T là đích, R là robot. Delete để xóa, Ctrl+Z để hoàn tác.",
  ladderTo: (place) => `thang tới ${place}`,
  robotsHere: (count) => `${number(count)} robot`,
};
