import type { Catalogue } from "../index.ts";

export const course: Catalogue["course"] = {
  outcomes: {
    title: "Kết quả đồng khả năng",
    summary: "Chỉ được đếm khi các kết quả là đồng khả năng.",
    steps: {
      oneMove: [
        "Quân mã gieo một con xúc xắc tám mặt để chọn nước nhảy. Xác suất để nó sống sót sau một nước là bao nhiêu?",
        "{surviving} trong {rolls} nước nhảy đồng khả năng còn ở trên bàn, nên xác suất là {fraction}.",
      ],
      stories: [
        "Hãy liệt kê mọi diễn biến của hai nước đi. Diễn biến kết thúc ngay khi mã rơi. Có bao nhiêu diễn biến khác nhau?",
        "Có {outcomes}: các lần rơi ở nước đầu, và thêm tám cho mỗi nước còn ở trên bàn. {surviving} diễn biến kết thúc trên bàn.",
      ],
      mistake: [
        "Một bạn nói: “{surviving} trong {outcomes} diễn biến là sống sót, nên xác suất là {surviving}/{outcomes}.” Theo em, xác suất là bao nhiêu?",
        "Là {fraction}. Diễn biến kết thúc ở nước đầu có xác suất gấp tám lần diễn biến hai nước, nên không thể chỉ đếm số diễn biến.",
      ],
      unfolded: [
        "Bây giờ luôn gieo xúc xắc hai lần, kể cả khi mã đã rơi. Có bao nhiêu kết quả?",
        "{outcomes}, tất cả đều đồng khả năng. Giờ thì đếm được: {surviving}/{rolls} = {fraction}.",
      ],
      threeMoves: [
        "Hãy dùng cách đó cho ba nước. Xác suất sống sót là bao nhiêu?",
        "{surviving} trong {rolls} dãy đồng khả năng, tức là {fraction}. Trước khi đếm các kết quả, hãy kiểm tra xem chúng có đồng khả năng không.",
      ],
    },
  },
  firstMove: {
    title: "Xét theo nước đi đầu tiên",
    summary: "Chia một bài toán khó theo điều xảy ra đầu tiên.",
    steps: {
      oneMove: [
        "Quân mã xuất phát từ một góc bàn cờ vua. Xác suất để nó sống sót sau một nước là bao nhiêu?",
        "Chỉ {surviving} trong {rolls} nước nhảy còn ở trên bàn: {fraction}.",
      ],
      power: [
        "Một nước giữ lại một phần tư số quân mã. Vậy ba nước có giữ lại 1/4 × 1/4 × 1/4 = 1/64 không? Hãy đoán xác suất.",
        "Là {fraction}, lớn hơn nhiều. Quân mã sống sót sau nước đầu không còn ở góc nữa, nên các nước sau an toàn hơn.",
      ],
      afterwards: [
        "Giả sử nước đầu đi tới (1,\u00a02). Còn hai nước nữa. Xác suất sống sót qua hai nước đó là bao nhiêu?",
        "{fraction}. Do đối xứng, kết quả cũng như vậy từ (2,\u00a01), nước đầu an toàn còn lại.",
      ],
      together: [
        "Trở lại góc: hai nước đầu dẫn tới xác suất em vừa tìm, còn sáu nước dẫn tới 0. Hãy gộp chúng lại.",
        "Xác suất là trung bình trên tám cách đi nước đầu: {fraction}. Đây là công thức xác suất toàn phần.",
      ],
      anywhere: [
        "Quy tắc ấy đúng ở mọi ô. Hãy tính xác suất sống sót sau hai nước khi đi từ (1,\u00a01).",
        "{fraction}. Bàn cờ ở mỗi bước có được bằng cách lấy trung bình từ bước trước, và trang này tính mọi con số theo cách đó.",
      ],
    },
  },
  conditional: {
    title: "Xác suất có điều kiện",
    summary: "Biết mã sống sót, nó đang ở đâu? Và nước đầu nó đã đi đâu?",
    steps: {
      home: [
        "Quân mã đi hai nước từ góc. Xác suất để nó trở về góc là bao nhiêu?",
        "{square}: có hai cách đi rồi về, trong {rolls} dãy đồng khả năng.",
      ],
      survival: [
        "Xác suất để nó còn ở đâu đó trên bàn sau hai nước ấy là bao nhiêu?",
        "{surviving} trong {rolls} dãy, tức là {answer}. {fallen} còn lại đã rơi ra ngoài.",
      ],
      given: [
        "Em được biết quân mã đã sống sót. Bây giờ xác suất để nó trở về góc là bao nhiêu?",
        "{square}. Chỉ còn tính {surviving} dãy sống sót: P(góc | sống sót) = P(góc) ÷ P(sống sót).",
      ],
      bayes: [
        "Một quân mã đi từ (1,\u00a01) đã sống sót sau ba nước. Nước đầu có bốn khả năng. Xác suất để nước đầu là tới (2,\u00a03), về phía trung tâm, là bao nhiêu?",
        "{firstMove}, không phải một phần tư. Theo công thức Bayes, mỗi nước đầu nhận đúng tỉ phần của số hạng ứng với nó trong tổng: sống sót là dấu hiệu của một khởi đầu an toàn.",
      ],
      moreEvidence: [
        "Quân mã này sống sót sau hai mươi nước. Xác suất nước đầu là tới (2,\u00a03) giờ có gần một nửa không? Hãy đoán xem.",
        "{firstMove}, chỉ nhỉnh hơn trước. Sau vài nước, mã đã quên nơi xuất phát, nên các nước sau hầu như không cho biết thêm gì về nước đầu.",
      ],
    },
  },
  largeNumbers: {
    title: "Luật số lớn",
    summary: "Một quân, mười quân, một triệu quân: may rủi bị pha loãng chứ không được bù lại.",
    steps: {
      one: [
        "Hãy theo dõi vài quân mã đi ba nước, bằng nút “Gieo thử” hoặc bằng xúc xắc. Từ những gì em thấy, hãy đoán xác suất sống sót.",
        "Là {answer}. Một quân mã hoặc sống sót hoặc rơi, nên một lần thử cho biết rất ít.",
      ],
      ten: [
        "Mười quân mã gặp xui: chỉ {estimate} trong số đó sống sót. Xác suất để quân thứ mười một sống sót là bao nhiêu?",
        "Vẫn là {answer}. Xúc xắc không có trí nhớ: nó chẳng nợ gì quân mã tiếp theo.",
      ],
      swamped: [
        "Vẫn mười quân ấy, thêm 990 quân nữa, đưa tần suất tới {estimate}. Khi số quân tăng mãi, tần suất tiến tới giá trị nào?",
        "{answer}. Vận xui ban đầu không cần được bù lại. Nó chỉ trở thành một phần nhỏ trong một tổng lớn.",
      ],
      neighbours: [
        "Mỗi em có riêng một trăm quân mã. Kết quả của em là {estimate}. Bạn bên cạnh có ra giống vậy không? Hãy thu thập vài ước lượng.",
        "Các ước lượng phân tán quanh {answer}. Không ai làm sai cả: bản thân ước lượng cũng là ngẫu nhiên.",
      ],
      intervals: [
        "Một trăm học sinh, mỗi bạn thả một trăm quân mã và đưa ra một khoảng tin cậy 95%. Hãy đoán lần này có bao nhiêu khoảng chứa đáp án chính xác.",
        "Lần này là {covering}, còn trung bình là chừng 95. Mỗi khoảng trải ra chừng {margin} về mỗi phía.",
      ],
      million: [
        "Một triệu quân mã cho kết quả {estimate}. Hãy viết xác suất chính xác với số chữ số mà em tin được.",
        "Là {answer}. Sai số giảm theo 1/√N: thêm một chữ số thì cần số lần thử gấp một trăm.",
      ],
    },
  },
  linearity: {
    title: "Kỳ vọng là tuyến tính",
    summary: "Số robot bằng số ô, vậy mà hơn một phần ba số ô bị trống.",
    steps: {
      guess: [
        "Số robot đúng bằng số ô. Em kỳ vọng có bao nhiêu ô trống sau mười bước?",
        "{answer}: hơn một phần ba bàn cờ. Robot dồn lại với nhau, và mỗi chỗ dồn lại để trống chỗ khác.",
      ],
      byHand: [
        "Hãy bắt đầu từ bàn nhỏ. Trên bàn này, xác suất để góc (0,\u00a00) trống sau một bước là bao nhiêu?",
        "{square}: cả hai robot bên cạnh đều phải đi nơi khác. Ta được nhân các xác suất vì các robot đi độc lập.",
      ],
      sum: [
        "Làm tương tự cho một ô ở cạnh và ô trung tâm. Em kỳ vọng bao nhiêu trong chín ô sẽ trống?",
        "{answer}, tổng của chín xác suất. Các ô không độc lập (không thể cùng trống hết), nhưng kỳ vọng vẫn cộng được.",
      ],
      crowd: [
        "Trở lại bàn cờ vua: em kỳ vọng có bao nhiêu robot ở ô (3,\u00a03) sau mười bước?",
        "{square}: tổng xác suất có mặt ở đó của từng robot. Điều này cũng không cần tính độc lập.",
      ],
      occupied: [
        "Vậy ô đó có kỳ vọng chừng một robot. Xác suất để ô đó có ít nhất một robot là bao nhiêu?",
        "Chỉ {square}. Kỳ vọng không phải là xác suất: những lần có hai, ba robot bù cho những lần không có robot nào.",
      ],
      corner: [
        "Có thể em từng nghe rằng mỗi ô trống với xác suất 1/e, chừng 37%. Sau nhiều bước, xác suất đó ở một ô góc là bao nhiêu?",
        "{square}, trong khi ở giữa bàn thấp hơn hẳn 37%. Robot tụ về những ô có nhiều lối vào hơn.",
      ],
      byE: [
        "Kỳ vọng số ô trống ổn định ở giá trị nào?",
        "{longRun}. Việc n²/e = {byE} gần đến vậy một phần là do may: rải đều ngẫu nhiên các robot cho {scattered}, còn sự chênh lệch giữa các ô lại đẩy nó lên.",
      ],
    },
  },
  parity: {
    title: "Chẵn lẻ và về lâu dài",
    summary: "Có thứ ổn định dần, có thứ luân phiên mãi mãi.",
    steps: {
      colours: [
        "Xác suất để quân mã trở về góc của nó sau đúng ba nước là bao nhiêu?",
        "{square}. Mỗi nước nhảy đều đổi màu ô, nên sau một số lẻ nước, mã không thể ở một nửa số ô của bàn cờ.",
      ],
      shape: [
        "Quân mã này đi từ góc và đã sống sót sau bốn mươi nước. Xác suất để nó đứng ở (3,\u00a03) là bao nhiêu?",
        "{square}. Các quân sống sót tạo thành một ngọn đồi giữa bàn cờ, trên các ô cùng một màu.",
      ],
      forgetting: [
        "Giờ xuất phát từ (5,\u00a03), một ô cùng màu. Biết mã sống sót sau bốn mươi nước, xác suất nó ở (3,\u00a03) là bao nhiêu?",
        "Vẫn là {square}. Các quân sống sót ổn định theo cùng một hình dạng, và chỉ còn nhớ màu của ô xuất phát.",
      ],
      rate: [
        "Khi hình dạng đã ổn định, mỗi nước giữ lại cùng một tỉ lệ quân sống sót. Hãy đoán tỉ lệ đó.",
        "{kept}. Trên thang lôgarit, tỉ lệ không đổi cho một đường thẳng.",
      ],
      evenCentre: [
        "Robot cũng đổi màu ô sau mỗi bước. Xác suất để ô trung tâm trống sau hai mươi bước là bao nhiêu?",
        "{square}. Năm robot xuất phát từ các ô cùng màu với ô trung tâm, và mỗi robot ở trung tâm với xác suất 1/3.",
      ],
      oddCentre: [
        "Còn sau một bước nữa thì sao?",
        "{square}. Giờ chỉ bốn robot kia mới có thể ở đó. Ô trung tâm dao động mãi giữa hai giá trị và không bao giờ ổn định.",
      ],
    },
  },
  strategy: {
    title: "May rủi và chiến lược",
    summary: "Một trò chơi mà B luôn thắng, nhưng lại thường thua.",
    steps: {
      odd: [
        "Hãy đếm số bước giữa hai ô xuất phát. Ai thắng cuộc đua này nếu cả hai chơi tối ưu?",
        "{winner}. Hai ô xuất phát cách nhau {distance} bước. Với khoảng cách lẻ, B không bao giờ vào được ô của A, nên ai đi trước sẽ thắng.",
      ],
      bestPlay: [
        "Trên bàn trống này, hai ô xuất phát cách nhau {distance} bước, và A vẫn đi trước. Giờ ai thắng?",
        "{winner}. B đi đối xứng với từng bước của A, đón A ở giữa đường, và vượt lên nhờ bước đi thêm.",
      ],
      resist: [
        "Hãy cầm quân A đấu với một B hoàn hảo, và thử mọi cách né mà em nghĩ ra. Ai thắng?",
        "{winner}, lần nào cũng vậy. Chiến lược thắng có cách đáp trả mọi nước đi, nên may rủi không có vai trò gì.",
      ],
      atRandom: [
        "Giờ không ai suy tính: mỗi bên tung đồng xu mỗi khi có hai bước cùng hướng về đích. Xác suất B thắng là bao nhiêu?",
        "Chỉ {fraction}. B phải tình cờ tới cùng ô giữa đường với A: nhân xác suất của hai bên ở từng ô như vậy rồi cộng lại.",
      ],
      oneWall: [
        "Trở lại lối chơi tối ưu, thêm một ô tường gần B. Ai thắng?",
        "{winner}. Bức tường buộc B chọn một phía trước A, và A đi phía còn lại.",
      ],
      luck: [
        "Trên bàn đó, nếu chơi tối ưu thì B luôn thua. Xác suất B thắng là bao nhiêu nếu cả hai đi ngẫu nhiên?",
        "{fraction}. “Ai có cách chắc thắng?” và “Ai thường thắng?” là hai câu hỏi khác nhau, và xác suất luôn phụ thuộc vào mô hình về người chơi.",
      ],
    },
  },
  proof: {
    title: "Thử chưa là chứng minh",
    summary: "Một mẹo giải nghe có lý, những lần thử nó vượt qua, và những bàn cờ bác bỏ nó.",
    steps: {
      passes: [
        "Một bài trên diễn đàn nêu mẹo giải: B luôn bước tới gần A nhất có thể. Ở đây mẹo cho rằng “{shortcut}”. Thật ra ai thắng?",
        "{winner}, đúng như mẹo đã nói. Trên bàn trống, bám sát A quả là cách tốt nhất của B.",
      ],
      passesAgain: [
        "Bài viết còn thử bàn cờ vòng vèo này, và mẹo cho rằng “{shortcut}”. Thật ra ai thắng?",
        "{winner}. Vậy là đúng hai lần thử. Em đã tin rằng mẹo này luôn đúng chưa?",
      ],
      fork: [
        "Ở đây mẹo cho rằng “{shortcut}”. Hãy tìm bước đầu tốt nhất của B. Thật ra ai thắng?",
        "{winner}. Bước gần hơn của B chặn một lối ra của A, còn bước xa hơn chặn cả hai. Một phản ví dụ có sức nặng hơn mọi lần thử đúng.",
      ],
      memo: [
        "Mẹo này còn tiết kiệm thời gian bằng cách ghi nhớ một kết quả cho mỗi ô của A. Ở đây nó cho rằng “{shortcut}”. Thật ra ai thắng?",
        "{winner}. Kết quả ghi nhớ đúng khi B ở một ô khác. Đây là lỗi thứ hai, tách biệt với lỗi thứ nhất.",
      ],
      mended: [
        "Ta sửa bảng ghi nhớ để nó ghi cả ô của B. Trên bàn này, giờ mẹo cho rằng “{shortcut}”. Thật ra ai thắng?",
        "{winner}. Sửa được lỗi đã tìm ra không chứng minh rằng không còn lỗi nào khác.",
      ],
      howOften: [
        "Giả sử ta thử mẹo trên nhiều bàn ngẫu nhiên có tường. Hãy đoán tỉ lệ bàn mà nó cho kết quả sai.",
        "{wrong}. Một phương pháp thường đúng dễ dàng qua được vài lần thử. Nhiều lần thử ngẫu nhiên có thể lộ ra cái sai, nhưng chỉ chứng minh mới khẳng định được nó đúng.",
      ],
    },
  },
  binomial: {
    title: "Từ Pascal đến hình chuông",
    summary: "Đúng một nửa mặt ngửa là dễ xảy ra nhất, nhưng ngày càng hiếm.",
    steps: {
      two: [
        "Tung hai đồng xu. Quân sang phải với mỗi mặt ngửa, nên dừng ở 0, 1 hoặc 2. Xác suất được đúng một mặt ngửa là bao nhiêu?",
        "{fraction}, không phải một phần ba. Ba tổng không đồng khả năng: {surviving} trong {rolls} dãy cho một mặt ngửa.",
      ],
      four: [
        "Giờ tung bốn đồng xu. Xác suất được đúng hai mặt ngửa có còn là một nửa không?",
        "{surviving} trong {rolls}, tức {answer}. Mỗi số là tổng của hai số ở hàng trước: đó là tam giác Pascal.",
      ],
      ten: [
        "Mười đồng xu. Năm mặt ngửa là kết quả dễ xảy ra nhất. Xác suất của nó là bao nhiêu?",
        "{surviving} trong {rolls}, tức {answer}. Cứ bốn lần thì ba lần kết quả ấy không xảy ra.",
      ],
      hundred: [
        "Người ta bảo tung nhiều thì may rủi sẽ cân bằng. Xác suất được đúng 50 mặt ngửa trong 100 lần là bao nhiêu?",
        "Chỉ {answer}. Tỉ lệ mặt ngửa ổn định dần, nhưng số mặt ngửa trải ra thành hình chuông.",
      ],
      sixes: [
        "Gieo xúc xắc mười hai lần và đếm số mặt sáu. Trung bình có hai. Xác suất được đúng hai là bao nhiêu?",
        "{answer}. Số đường đi vẫn theo Pascal, nhưng mặt sáu hiếm nên hình chuông lệch về một bên.",
      ],
    },
  },
  waiting: {
    title: "Chờ mặt sáu",
    summary: "Xúc xắc không có trí nhớ, nên mặt sáu không bao giờ “đến lượt”.",
    steps: {
      two: [
        "Quân tới cờ khi em gieo được mặt sáu. Xác suất có mặt sáu trong hai lần gieo có phải là 1/6 + 1/6 không?",
        "Là {fraction}, nhỏ hơn một chút. Phép cộng đếm cặp sáu hai lần. Hãy lấy 1 trừ xác suất không có mặt sáu, (5/6)².",
      ],
      six: [
        "Xác suất có ít nhất một mặt sáu trong sáu lần gieo là bao nhiêu?",
        "{answer}, còn xa mới chắc chắn. Sau mỗi lần gieo, 5/6 số người đang chờ vẫn phải chờ.",
      ],
      due: [
        "Em đã gieo mười lần mà chưa có mặt sáu, chắc nó sắp ra. Xác suất có mặt sáu trong sáu lần tới là bao nhiêu?",
        "Vẫn là {answer}. Em đang ở đúng ô ban đầu: xúc xắc không có trí nhớ.",
      ],
      mean: [
        "Trung bình phải gieo bao nhiêu lần mới được mặt sáu?",
        "{answer}. Em gieo một lần, và năm trong sáu trường hợp phải bắt đầu lại: E = 1 + 5/6 × E.",
      ],
      median: [
        "Cả lớp gieo cho đến khi ai cũng được mặt sáu. Đến lần gieo nào thì nửa lớp đã xong?",
        "Đến lần thứ {median}, sớm hơn hẳn trung bình. Vài lượt chờ rất lâu kéo trung bình lên.",
      ],
    },
  },
  ruin: {
    title: "Con bạc phá sản",
    summary: "Lợi thế nhỏ ở mỗi ván trở nên rất lớn khi chơi lâu.",
    steps: {
      fair: [
        "Em có 1 đồng, mỗi ván cược 1 trong một trò công bằng, đến khi có 4 hoặc hết tiền. Xác suất lên được 4 là bao nhiêu?",
        "{fraction}, không phải một nửa. Mỗi ô là trung bình của hai ô bên cạnh, nên các xác suất nằm trên một đường thẳng.",
      ],
      long: [
        "Bắt đầu với 10 đồng, chơi trò công bằng đến khi có 20 hoặc hết tiền. Trung bình mất bao nhiêu ván?",
        "{answer}, tức 10 × 10. Bước đi công bằng cần khoảng d² nước để đi xa được d.",
      ],
      edge: [
        "Trong roulette, đỏ thắng 18 trên 38 lần, khoảng 47%. Mỗi ván cược 1, xác suất biến 10 thẻ thành 20 là bao nhiêu?",
        "{answer}. Lợi thế nhỏ của nhà cái tác động lên từng ván trong rất nhiều ván.",
      ],
      timid: [
        "Hãy thận trọng: chia số tiền ấy thành 50 thẻ nhỏ và nhắm tới 100. Giờ xác suất là bao nhiêu?",
        "{answer}. Cược nhỏ hơn thì nhiều ván hơn, và lợi thế càng có dịp phát huy.",
      ],
      bold: [
        "Giờ cược hết tiền vào một lần quay. Xác suất nhân đôi số tiền là bao nhiêu?",
        "{answer}, tốt nhất trong ba cách. Với trò bất lợi, hãy cược càng ít ván càng tốt.",
      ],
    },
  },
  comingHome: {
    title: "Trở về nhà",
    summary: "Về lâu dài, thời gian chờ trở lại là nghịch đảo của tỉ lệ thời gian.",
    steps: {
      twoDays: [
        "Hôm nay mưa. Sau ngày mưa hay tuyết, trời nắng 1 trong 4 lần; sau ngày nắng thì không bao giờ. Xác suất hai ngày nữa trời nắng là bao nhiêu?",
        "{fraction}. Hãy cộng theo thời tiết ngày mai: chỉ ngày vừa qua ảnh hưởng đến ngày kế tiếp.",
      ],
      share: [
        "Có ba kiểu thời tiết. Về lâu dài, ngày nắng chiếm tỉ lệ bao nhiêu?",
        "{fraction}, không phải một phần ba. Đó là các tỉ lệ không đổi khi thêm một ngày, dù bắt đầu thế nào.",
      ],
      wait: [
        "Hôm nay nắng. Trung bình bao nhiêu ngày nữa thì lại nắng?",
        "{answer}. Năm ngày có một ngày nắng thì chúng cách nhau trung bình năm ngày: thời gian chờ là 1 ÷ tỉ lệ.",
      ],
      corner: [
        "Quân mã này chỉ chọn những nước còn ở trên bàn. Nó ở góc này bao nhiêu phần thời gian? Có phải 1/64 không?",
        "{answer}. Tỉ lệ của một ô theo số nước nhảy của ô đó. Góc có 2, trong 336 nước của cả bàn.",
      ],
      home: [
        "Trung bình quân mã cần bao nhiêu nước để trở về góc của nó?",
        "{answer}, tức 336 ÷ 2. Quy tắc của thời tiết giải bài toán 64 ẩn trong một dòng.",
      ],
    },
  },
};
