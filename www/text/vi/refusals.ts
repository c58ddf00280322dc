import type { Cause, Quantity } from "#solver";
import { grammar } from "../grammar.ts";
import type { Catalogue } from "../index.ts";
import { shell } from "./shell.ts";

const { number } = grammar("vi");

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
  states: (max) => `Xích được nhập có tối đa ${max} trạng thái.`,
  nameLength: (max) => `Tên trạng thái có tối đa ${max} ký tự.`,
  otherExactSquares: (max) => `Phân số chính xác chỉ tính được với bàn tối đa ${number(max)} ô.`,
  otherExactMoves: (max) => `Phân số chính xác chỉ tính được với tối đa ${number(max)} nước.`,
  treeOutcomes: (max) => `Sơ đồ cây có tối đa ${number(max)} kết quả.`,
  endSquares: (max) => `Kết cục chỉ tính được với tối đa ${number(max)} ô.`,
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
  columns: (max) => `Một bảng có tối đa ${number(max)} cột.`,
  markedRows: (max) => `Mỗi lần chỉ chấm được tối đa ${number(max)} câu trả lời.`,
  answerBytes: (max) =>
    `Tổng các đáp án chỉ được tối đa ${number(max / 2 ** 20)} MB. Hãy chia nhỏ tệp.`,
  textBytes: (max) => `Văn bản chỉ được tối đa ${number(max / 2 ** 20)} MB.`,
};

const owners = { knight: "quân mã", robots: "robot", chase: "đuổi bắt" };

function explain(cause: Cause): string {
  switch (cause.kind) {
    case "tooLarge":
      return tooLarge[cause.quantity](cause.max);
    case "tooSmall":
      return `Cỡ bàn cờ phải ít nhất là ${cause.min}.`;
    case "offBoard":
      return `(${cause.x}, ${cause.y}) nằm ngoài bàn ${cause.n} × ${cause.n}: các ô được đánh số từ 0 đến ${cause.n - 1}.`;
    case "offRectangle":
      return `(${cause.x}, ${cause.y}) nằm ngoài bàn ${cause.width} × ${cause.height}: các ô được đánh số từ 0.`;
    case "notALink":
      return `“${cause.text}” không phải là liên kết. Hãy đưa phần từ dấu # trở đi, như #/knight?n=8&k=3.`;
    case "notInForm":
      return `“${cause.text}” không có dạng ${cause.form}.`;
    case "notAChance":
      return `“${cause.text}” không phải là xác suất. Hãy dùng phân số, số thập phân hoặc phần trăm không âm, như 1/4; 0,25 hay 25%.`;
    case "tooFine":
      return "Các xác suất này có quá nhiều chữ số. Hãy làm tròn, hoặc dùng phân số đơn giản.";
    case "rowSum":
      return `Hàng ${cause.row} có tổng ${cause.sum.replace(".", ",")}, nhưng tổng phải bằng 1.`;
    case "stateCount":
      return `Xích có ${cause.expected} trạng thái, nên ở đây cần ${cause.expected} mục chứ không phải ${cause.found}.`;
    case "unknownGround":
      return `“${cause.character}” không phải ký hiệu của bản đồ. Hãy dùng . cho ô thường, X cho tường, O cho hố và F cho cờ.`;
    case "onWall":
      return `(${cause.x}, ${cause.y}) là tường, không quân nào đứng được.`;
    case "inHole":
      return `(${cause.x}, ${cause.y}) là hố, không quân nào đứng được.`;
    case "badLadder":
      return `Thang không thể bắt đầu ở (${cause.x}, ${cause.y}): cần một ô thường chưa có thang khác.`;
    case "badParam":
      return shell.badParam(cause.name, explain(cause.why.cause));
    case "notAChoice":
      return shell.notAChoice(cause.text, cause.choices);
    case "chanceAboveOne":
      return explain({ kind: "guessTooLarge", text: cause.text, max: 1 });
    case "noEnd":
      return "Robot cần một số bước hữu hạn.";
    case "noSteps":
      return "Câu hỏi về lâu dài không có bước cuối. Hãy cho k một số.";
    case "noAnswers":
      return "Không có câu trả lời để chấm. Hãy thêm cột “đáp án”, hoặc các phần “Đầu ra:”.";
    case "severalColumns":
      return "Có nhiều cột có thể chứa câu trả lời.";
    case "dateForAnswer":
      return `“${cause.text}” là một ngày tháng. Có lẽ bảng tính đã đổi một phân số thành ngày, nên hãy hỏi lại học sinh đã gõ gì.`;
    case "unnumberedAnswers":
      return `Phiếu có ${cause.questions} câu hỏi. Hãy đặt tên các cột trả lời là q1, q2, v.v.`;
    case "noSheetNumbers":
      return "Phiếu có nhiều đề. Hãy ghi số đề của từng học sinh trong cột tên là “đề”.";
    case "unmatchedState":
      return `Không có cột nào tên là “${cause.text}”. Hãy đặt cùng tên cho các hàng và các cột.`;
    case "noMoves":
      return "Quân cờ cần có ít nhất một nước đi.";
    case "rowOffBoard":
      return `Hàng ${cause.row}, cột ${cause.column} nằm ngoài bàn ${cause.n} × ${cause.n}: các ô được đánh số từ 0 đến ${cause.n - 1}.`;
    case "mixedPuzzles":
      return `Dòng này giống một bài ${owners[cause.here]}, còn các dòng trên là bài ${owners[cause.above]}. Mỗi tệp chỉ chứa một loại bài: hãy sửa dòng này hoặc chuyển nó sang tệp riêng.`;
    case "blankEdge":
      return "Các ô để trống ở rìa bàn này có thể là ô đi được, hoặc chỉ là lề. Hãy ghi cỡ bàn ở dòng phía trên, chẳng hạn 4, hoặc 3 5 cho 3 hàng 5 ô.";
    case "notAShare":
      return `${cause.text} là phần trăm, nhưng đáp án là một số đếm. Hãy bỏ dấu %.`;
    case "notAGuess":
      return `Không đọc được câu trả lời “${cause.text}”. Hãy gõ phân số, số thập phân hoặc phần trăm, như 1/4; 0,25 hoặc 25%.`;
    case "guessTooLarge":
      return cause.max === 1
        ? `${cause.text} lớn hơn 1, mà xác suất thì không thể như vậy. Nếu là phần trăm, hãy thêm dấu %.`
        : `${cause.text} quá lớn: đáp án tối đa là ${number(cause.max)}.`;
    case "blank":
      return "Còn thiếu một số. Hãy gõ một số tự nhiên, chẳng hạn 8.";
    case "notANumber":
      return `“${cause.text}” không phải là số. Hãy dùng một số tự nhiên, chẳng hạn 8.`;
    case "negative":
      return `${cause.text} là số âm. Hãy dùng số nguyên từ 0 trở lên.`;
    case "fractional":
      return `${cause.text} không phải là số nguyên.`;
    case "enormous":
      return `${cause.text} lớn quá mức.`;
    case "outOfRange":
      return `${cause.text} quá lớn. Hãy dùng số nguyên từ 0 đến ${number(cause.max)}.`;
    case "groupedDigits":
      return `“${cause.text}” có thể hiểu theo hai cách. Hãy viết số không có dấu phân cách hàng nghìn hay số 0 ở đầu, như 10000.`;
    case "tooFewNumbers":
      return `Thiếu số liệu: có ${number(cause.found)}, nhưng một bài toán cần ${cause.names.length} (${cause.names.join(", ")}).`;
    case "tooManyNumbers":
      return `Thừa số liệu: có ${number(cause.found)}, nhưng một bài toán chỉ nhận ${cause.names.length} (${cause.names.join(", ")}).`;
    case "unknownName":
      return `Câu đố này không dùng tên “${cause.text}”. Hãy dùng ${cause.names.join(", ")}.`;
    case "repeatedName":
      return `${cause.name} được cho hai lần.`;
    case "missingValue":
      return `Chưa có giá trị cho ${cause.name}.`;
    case "unnamedNumber":
      return `${cause.text} không có tên. Hãy ghi tên cho mọi số trên dòng, hoặc không ghi cho số nào.`;
    case "missingStart":
      return `Bàn cờ không có ${cause.player}. Cần đúng một A và một B.`;
    case "cutBoard":
      return `Bàn cờ không có ${cause.player} phía trên dòng trống kết thúc nó. Hãy thêm vào, hoặc xóa dòng đó.`;
    case "repeatedStart":
      return `Bàn cờ có thêm một ${cause.player} thứ hai. Cần đúng một A và một B.`;
    case "raggedRow":
      return `Hàng này có ${number(cause.found)} ô, nhưng bàn cờ rộng ${number(cause.expected)} ô.`;
    case "unknownCharacter":
      return `“${cause.character}” không phải ký hiệu bàn cờ. Hãy dùng . hoặc * cho ô trống, # hoặc X cho tường, A và B cho các ô xuất phát.`;
    case "emptyCell":
      return "Hàng này có một ô chưa điền. Hãy dùng . hoặc * cho ô trống.";
    case "rowCount":
      return `Dòng kích thước ghi ${number(cause.expected)} hàng, nhưng bàn cờ có ${number(cause.found)}.`;
    case "boardCount":
      return `Dòng này ghi ${number(cause.expected)} bàn cờ, nhưng văn bản có ${number(cause.found)}.`;
    case "damagedBoard":
      return "Bàn cờ trong liên kết này bị thiếu hoặc bị hỏng. Hãy chép lại toàn bộ liên kết.";
    case "illegalStep":
      return `Nước đi ở lượt ${number(cause.turn)} không hợp lệ trên bàn cờ này.`;
    case "empty":
      return "Dữ liệu vào trống: không có bài toán nào để giải.";
    case "noProblem":
      return `“${cause.text}” không phải bài toán, và sau đó cũng không có bài nào.`;
    case "binary":
      return "Đây là dữ liệu nhị phân, không phải văn bản. Hãy lưu thành văn bản thuần hoặc CSV.";
    case "unknownPuzzle":
      return `Không có câu đố nào tên là “${cause.text}”. Hãy chọn knight, robots hoặc chase.`;
    case "noExactForm":
      return "Chỉ đáp án của quân mã mới viết được thành phân số chính xác.";
  }
}

export const refusals: Catalogue["refusals"] = {
  describe: ({ line, cause }) => (line ? `Dòng ${line}: ${explain(cause)}` : explain(cause)),
};
