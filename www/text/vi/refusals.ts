import type { Cause, Quantity } from "#solver";
import { type ByKind, worded } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";
import { shell } from "./shell.ts";

const tooLarge: Record<Quantity, (max: number) => string> = {
  knightSize: (max) => `Bàn cờ của quân mã tối đa là ${max} × ${max}.`,
  knightMoves: (max) => `Quân mã đi được tối đa ${number(max)} nước.`,
  exactSize: (max) => `Phân số chính xác chỉ tính được với bàn tối đa ${max} × ${max}.`,
  exactMoves: (max) => `Phân số chính xác chỉ tính được với tối đa ${number(max)} nước.`,
  treeMoves: (max) => `Sơ đồ cây có tối đa ${max} nước.`,
  robotsSize: (max) => `Bàn cờ của robot tối đa là ${max} × ${max}.`,
  robotsSteps: (max) => `Robot đi được tối đa ${number(max)} bước.`,
  walkSide: (max) => `Bàn cờ có tối đa ${number(max)} ô mỗi cạnh.`,
  walkSquares: (max) => `Với luật này, bàn cờ có tối đa ${number(max)} ô.`,
  crowdedSquares: (max) =>
    `Khi có quân trượt, thang hoặc robot, bàn cờ có tối đa ${number(max)} ô.`,
  otherRobotsSteps: (max) => `Với luật này, robot đi được tối đa ${number(max)} bước.`,
  robots: (max) => `Có tối đa ${number(max)} robot.`,
  states: (max) => `Xích có tối đa ${max} trạng thái.`,
  chainSteps: (max) => `Xích đi được tối đa ${number(max)} bước.`,
  nameLength: (max) => `Tên hoặc nhãn có tối đa ${max} ký tự.`,
  otherExactSquares: (max) => `Phân số chính xác chỉ tính được với bàn tối đa ${number(max)} ô.`,
  otherExactMoves: (max) => `Phân số chính xác chỉ tính được với tối đa ${number(max)} nước.`,
  treeOutcomes: (max) => `Sơ đồ cây có tối đa ${number(max)} kết quả.`,
  endSquares: (max) => `Kết cục chỉ tính được với tối đa ${number(max)} ô.`,
  tangledEndSquares: (max) =>
    `Với các nước đi này, kết cục tính được cho ${number(max)} ô, nhưng không tính được cho bàn này.`,
  exactEndSquares: (max) => `Phân số chính xác chỉ tính được với bàn tối đa ${number(max)} ô.`,
  matrixSquares: (max) => `Ma trận chỉ hiện được với tối đa ${number(max)} ô.`,
  powerSquares: (max) => `Lũy thừa của ma trận chỉ hiện được với tối đa ${number(max)} ô.`,
  jumps: (max) => `Một quân có tối đa ${max} nước nhảy.`,
  jumpReach: (max) => `Một nước nhảy đi được tối đa ${max} ô theo mỗi trục.`,
  jumpWeight: (max) => `Trọng số của một nước nhảy tối đa là ${number(max)}.`,
  chaseSide: (max) => `Bàn đuổi bắt có tối đa ${number(max)} ô mỗi cạnh.`,
  playSide: (max) => `Bàn cờ để chơi có kích thước tối đa ${max} × ${max}.`,
  chaseSize: (max) => `Bàn đuổi bắt có tối đa ${number(max)} ô mỗi cạnh.`,
  mendedSide: (max) => `Khi đã sửa bảng ghi nhớ, mẹo giải nhận bàn tối đa ${max} × ${max}.`,
  playSteps: (max) => `Một ván kéo dài tối đa ${number(max)} bước.`,
  endlessRuns: (max) => `Một thực nghiệm chạy được đến cùng tối đa ${number(max)} lần thử.`,
  simulatedMoves: (max) => `Một thực nghiệm mô phỏng được tối đa ${number(max)} nước.`,
  bags: (max) => `Có tối đa ${max} túi.`,
  labels: (max) => `Một túi có tối đa ${number(max)} nhãn.`,
  draws: (max) => `Có tối đa ${number(max)} lần rút.`,
  formulaLength: (max) => `Công thức có tối đa ${max} ký tự.`,
  formulaDepth: (max) => `Công thức có tối đa ${max} lớp ngoặc.`,
  drawStates: (max) =>
    `Câu hỏi này có quá nhiều trạng thái để tính chính xác: giới hạn là ${number(max)} ở mỗi bước.`,
  shownStates: () => "Câu hỏi này có quá nhiều trạng thái nên không hiện được.",
  exactStates: () => "Tính phân số chính xác sẽ mất quá nhiều thời gian.",
  treeBranches: (max) => `Sơ đồ cây có tối đa ${max} nhánh ở mỗi nút.`,
  columns: (max) => `Một bảng có tối đa ${number(max)} cột.`,
  markedRows: (max) => `Mỗi lần chỉ chấm được tối đa ${number(max)} câu trả lời.`,
  answerBytes: (max) =>
    `Tổng các đáp án chỉ được tối đa ${number(max / 2 ** 20)} MB. Hãy chia nhỏ tệp.`,
  textBytes: (max) => `Văn bản chỉ được tối đa ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "quân mã", robots: "robot", chase: "đuổi bắt" };

const causes: ByKind<Cause> = {
  tooLarge: ({ max, quantity }) => tooLarge[quantity](max),
  tooSmall: ({ min }) => `Cỡ bàn cờ phải ít nhất là ${min}.`,
  offBoard: ({ n, x, y }) =>
    `(${x}, ${y}) nằm ngoài bàn ${n} × ${n}: các ô được đánh số từ 0 đến ${n - 1}.`,
  offRectangle: ({ height, width, x, y }) =>
    `(${x}, ${y}) nằm ngoài bàn ${width} × ${height}: các ô được đánh số từ 0.`,
  notALink: ({ text }) =>
    `“${text}” không phải là liên kết. Hãy đưa phần từ dấu # trở đi, như #/knight?n=8&k=3.`,
  notInForm: ({ form, text }) => `“${text}” không có dạng ${form}.`,
  notAChance: ({ text }) =>
    `“${text}” không phải là xác suất. Hãy dùng phân số, số thập phân hoặc phần trăm không âm, như 1/4; 0,25 hay 25%.`,
  tooFine: () => "Các xác suất này có quá nhiều chữ số. Hãy làm tròn, hoặc dùng phân số đơn giản.",
  rowSum: ({ row, sum }) => `Hàng ${row} có tổng ${sum.replace(".", ",")}, nhưng tổng phải bằng 1.`,
  stateCount: ({ expected, found }) =>
    `Xích có ${expected} trạng thái, nên ở đây cần ${expected} mục chứ không phải ${found}.`,
  unknownGround: ({ character }) =>
    `“${character}” không phải ký hiệu của bản đồ. Hãy dùng . cho ô thường, X cho tường, O cho hố và F cho cờ.`,
  onWall: ({ x, y }) => `(${x}, ${y}) là tường, không quân nào đứng được.`,
  inHole: ({ x, y }) => `(${x}, ${y}) là hố, không quân nào đứng được.`,
  badLadder: ({ x, y }) =>
    `Thang không thể bắt đầu ở (${x}, ${y}): cần một ô thường chưa có thang khác.`,
  badParam: ({ name, why }) => shell.badParam(name, explain(why.cause)),
  notAChoice: ({ choices, text }) => shell.notAChoice(text, choices),
  chanceAboveOne: ({ text }) => explain({ kind: "guessTooLarge", text: text, max: 1 }),
  noEnd: () => "Robot cần một số bước hữu hạn.",
  noSteps: () => "Câu hỏi về lâu dài không có bước cuối. Hãy cho k một số.",
  noAnswers: () => "Không có câu trả lời để chấm. Hãy thêm cột “đáp án”, hoặc các phần “Đầu ra:”.",
  severalColumns: () => "Có nhiều cột có thể chứa câu trả lời.",
  dateForAnswer: ({ text }) =>
    `“${text}” là một ngày tháng. Có lẽ bảng tính đã đổi một phân số thành ngày, nên hãy hỏi lại học sinh đã gõ gì.`,
  unnumberedAnswers: ({ questions }) =>
    `Phiếu có ${questions} câu hỏi. Hãy đặt tên các cột trả lời là q1, q2, v.v.`,
  noSheetNumbers: () => "Phiếu có nhiều đề. Hãy ghi số đề của từng học sinh trong cột tên là “đề”.",
  rowLength: ({ row, expected, found }) =>
    `Có ${expected} hàng nên mỗi hàng cần ${expected} mục. Hàng ${row} có ${found}.`,
  noSuchState: ({ state, last }) =>
    `Không có trạng thái ${state}: chúng được đánh số từ 0 đến ${last}.`,
  noStart: () => "Cần ít nhất một trạng thái có trọng số lớn hơn 0.",
  severalStarts: () => "Để trở lại nơi xuất phát, xích phải bắt đầu ở một trạng thái.",
  noChain: () =>
    "Đây không phải là xích. Hãy cho một bảng vuông các xác suất hay số đếm, hoặc danh sách các trạng thái quan sát được.",
  severalLists: () => "Có hơn một cột có thể là danh sách trạng thái. Hãy chỉ giữ một.",
  unmatchedState: ({ text }) =>
    `Không có cột nào tên là “${text}”. Hãy đặt cùng tên cho các hàng và các cột.`,
  badFormula: ({ before, after, why }) =>
    `${explain(why.cause)} Mũi tên chỉ chỗ sai: ${before} → ${after}`,
  expected: ({ what }) =>
    ({
      value: "Còn thiếu một số, một nhãn hoặc một từ như sum.",
      operator: "Còn thiếu một dấu như =, + hoặc “and”. Trong liên kết, hãy viết + thành %2B.",
      event: "Ở đây cần một biến cố, như sum = 7.",
      label: "Ở đây cần đúng một nhãn, đủ cả hai dấu nháy nếu có.",
      place: "Các lần rút được đếm từ 1.",
    })[what] ?? `Còn thiếu dấu “${what}”.`,
  twoComparisons: () => "Mỗi lần chỉ so sánh hai vế, rồi nối chúng bằng “and”.",
  unknownLabel: ({ text }) => `“${text}” không phải nhãn hay tên dùng được ở đây.`,
  notNumbers: ({ text }) => `Ở đây cần số, mà “${text}” không phải là số.`,
  noPick: () => "Từ “bag” cần một túi được chọn ngẫu nhiên.",
  notAWeight: ({ text }) =>
    `“${text}” không phải trọng số. Hãy dùng số từ 0 trở lên, như 3, 0.1 hay 18/38.`,
  partOfABall: ({ text }) =>
    `${text} không phải số bi nguyên. Trọng số khác chỉ dùng được khi có hoàn lại.`,
  commaInWeight: ({ text }) =>
    `“${text}” có thể hiểu theo hai cách. Hãy viết số thập phân bằng dấu chấm, hoặc cho nhãn thứ hai một trọng số.`,
  emptyBag: () => "Không có gì để rút: ít nhất một trọng số phải lớn hơn 0.",
  bagCount: ({ expected }) => `Mỗi túi cần một mục: tất cả là ${expected}.`,
  noAverage: () => "Câu hỏi này không có đáp án để ước lượng.",
  noMoves: () => "Quân cờ cần có ít nhất một nước đi.",
  rowOffBoard: ({ column, n, row }) =>
    `Hàng ${row}, cột ${column} nằm ngoài bàn ${n} × ${n}: các ô được đánh số từ 0 đến ${n - 1}.`,
  mixedPuzzles: ({ above, here }) =>
    `Dòng này giống một bài ${owners[here]}, còn các dòng trên là bài ${owners[above]}. Mỗi tệp chỉ chứa một loại bài: hãy sửa dòng này hoặc chuyển nó sang tệp riêng.`,
  blankEdge: () =>
    "Các ô để trống ở rìa bàn này có thể là ô đi được, hoặc chỉ là lề. Hãy ghi cỡ bàn ở dòng phía trên, chẳng hạn 4, hoặc 3 5 cho 3 hàng 5 ô.",
  notAShare: ({ text }) => `${text} là phần trăm, nhưng đáp án là một số đếm. Hãy bỏ dấu %.`,
  notAGuess: ({ text }) =>
    `Không đọc được câu trả lời “${text}”. Hãy gõ phân số, số thập phân hoặc phần trăm, như 1/4; 0,25 hoặc 25%.`,
  guessTooLarge: ({ max, text }) =>
    max === 1
      ? `${text} lớn hơn 1, mà xác suất thì không thể như vậy. Nếu là phần trăm, hãy thêm dấu %.`
      : `${text} quá lớn: đáp án tối đa là ${number(max)}.`,
  blank: () => "Còn thiếu một số. Hãy gõ một số tự nhiên, chẳng hạn 8.",
  notANumber: ({ text }) => `“${text}” không phải là số. Hãy dùng một số tự nhiên, chẳng hạn 8.`,
  negative: ({ text }) => `${text} là số âm. Hãy dùng số nguyên từ 0 trở lên.`,
  fractional: ({ text }) => `${text} không phải là số nguyên.`,
  enormous: ({ text }) => `${text} lớn quá mức.`,
  outOfRange: ({ max, text }) => `${text} quá lớn. Hãy dùng số nguyên từ 0 đến ${number(max)}.`,
  groupedDigits: ({ text }) =>
    `“${text}” có thể hiểu theo hai cách. Hãy viết số không có dấu phân cách hàng nghìn hay số 0 ở đầu, như 10000.`,
  tooFewNumbers: ({ found, names }) =>
    `Thiếu số liệu: có ${number(found)}, nhưng một bài toán cần ${names.length} (${names.join(", ")}).`,
  tooManyNumbers: ({ found, names }) =>
    `Thừa số liệu: có ${number(found)}, nhưng một bài toán chỉ nhận ${names.length} (${names.join(", ")}).`,
  unknownName: ({ names, text }) =>
    `Câu đố này không dùng tên “${text}”. Hãy dùng ${names.join(", ")}.`,
  repeatedName: ({ name }) => `${name} được cho hai lần.`,
  missingValue: ({ name }) => `Chưa có giá trị cho ${name}.`,
  unnamedNumber: ({ text }) =>
    `${text} không có tên. Hãy ghi tên cho mọi số trên dòng, hoặc không ghi cho số nào.`,
  missingStart: ({ player }) => `Bàn cờ không có ${player}. Cần đúng một A và một B.`,
  cutBoard: ({ player }) =>
    `Bàn cờ không có ${player} phía trên dòng trống kết thúc nó. Hãy thêm vào, hoặc xóa dòng đó.`,
  repeatedStart: ({ player }) => `Bàn cờ có thêm một ${player} thứ hai. Cần đúng một A và một B.`,
  raggedRow: ({ expected, found }) =>
    `Hàng này có ${number(found)} ô, nhưng bàn cờ rộng ${number(expected)} ô.`,
  unknownCharacter: ({ character }) =>
    `“${character}” không phải ký hiệu bàn cờ. Hãy dùng . hoặc * cho ô trống, # hoặc X cho tường, A và B cho các ô xuất phát.`,
  emptyCell: () => "Hàng này có một ô chưa điền. Hãy dùng . hoặc * cho ô trống.",
  rowCount: ({ expected, found }) =>
    `Dòng kích thước ghi ${number(expected)} hàng, nhưng bàn cờ có ${number(found)}.`,
  boardCount: ({ expected, found }) =>
    `Dòng này ghi ${number(expected)} bàn cờ, nhưng văn bản có ${number(found)}.`,
  damagedBoard: () =>
    "Bàn cờ trong liên kết này bị thiếu hoặc bị hỏng. Hãy chép lại toàn bộ liên kết.",
  illegalStep: ({ turn }) => `Nước đi ở lượt ${number(turn)} không hợp lệ trên bàn cờ này.`,
  empty: () => "Dữ liệu vào trống: không có bài toán nào để giải.",
  noProblem: ({ text }) => `“${text}” không phải bài toán, và sau đó cũng không có bài nào.`,
  binary: () =>
    "Đây là dữ liệu nhị phân, không phải văn bản. Hãy lưu thành văn bản thuần hoặc CSV.",
  unknownPuzzle: ({ text }) =>
    `Không có câu đố nào tên là “${text}”. Hãy chọn knight, robots hoặc chase. Liên kết cũng có thể dẫn tới draws hoặc chain.`,
  noExactForm: () =>
    "Chỉ đáp án của quân mã, xúc xắc, túi và xích mới viết được thành phân số chính xác.",
};

const explain = (cause: Cause): string => worded(causes, cause);

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Dòng ${line}: ${explain(cause)}` : explain(cause)),
};
