import type { Catalogue } from "../index.ts";

export const course: Catalogue["course"] = {
  sampleSpaces: {
    title: "Không gian mẫu",
    summary: "Liệt kê mọi kết quả, rồi mới đếm.",
    steps: {
      nine: [
        "Tổng hai xúc xắc đi từ 2 đến 12, tức mười một tổng. Xác suất được 9 có phải một phần mười một không? Hãy tính.",
        "{fraction}. 36 cặp thì đồng khả năng, còn các tổng thì không: tổng 9 có bốn cách.",
      ],
      eleven: [
        "Tổng 11 cần một mặt năm và một mặt sáu. Tổng 12 cần hai mặt sáu. Chúng có đồng khả năng không? Tính xác suất của 11.",
        "{fraction}, gấp đôi của 12. Năm rồi sáu và sáu rồi năm là hai kết quả khác nhau, dù xúc xắc giống hệt.",
      ],
      fill: [
        "Đến lượt em, với hai xúc xắc bốn mặt. Từ lần gieo đầu, tính xác suất của mọi tổng. Xác suất được 6 là bao nhiêu?",
        "{fraction}. Có nhiều kết quả của lần gieo đầu dẫn tới các tổng ở giữa hơn các tổng ở rìa.",
      ],
      three: [
        "Giờ là ba xúc xắc thường. Hãy phác khả năng của từng tổng. Xác suất được 10 là bao nhiêu?",
        "{fraction}. Càng thêm xúc xắc, hình càng tròn và hai đầu càng hiếm.",
      ],
    },
  },
  andOrNot: {
    title: "Và, hoặc, không",
    summary: "Cộng xác suất là đếm phần giao hai lần.",
    steps: {
      and: [
        "Xác suất để con thứ nhất được ít nhất 5 và con thứ hai được ít nhất 3 là bao nhiêu?",
        "{fraction}. Các kết quả tạo thành hình chữ nhật: với biến cố độc lập, “và” là phép nhân.",
      ],
      or: [
        "Giờ chỉ cần một trong hai biến cố, hoặc cả hai. Một bạn cộng hai xác suất và ra chắc chắn. Xác suất đúng là bao nhiêu?",
        "{fraction}. Phép cộng đếm hình chữ nhật hai lần, nên trừ đi một: P(A hoặc B) = P(A) + P(B) − P(A và B).",
      ],
      fill: [
        "Đến lượt em. Xếp 36 kết quả vào bảng. Xác suất để con thứ nhất là 6 hoặc tổng ít nhất là 10 bằng bao nhiêu?",
        "{fraction}. Ba ô hợp thành “hoặc”, và mỗi kết quả chỉ nằm trong một ô.",
      ],
      not: [
        "Gieo ba xúc xắc. Xác suất có ít nhất một mặt sáu có gấp ba lần của một xúc xắc không?",
        "Là {answer}. “Ít nhất một” dễ tính nhất qua biến cố đối: lấy 1 trừ xác suất không có mặt sáu.",
      ],
    },
  },
  replacement: {
    title: "Có và không hoàn lại",
    summary: "Lấy ra mà giữ lại thì túi thay đổi.",
    steps: {
      back: [
        "Lấy một quả bóng, bỏ lại vào túi, rồi lấy lần nữa. Xác suất cả hai màu cam là bao nhiêu?",
        "{fraction}. Hai lần túi đều như nhau, nên nút thứ hai lặp lại nút đầu.",
      ],
      fill: [
        "Đến lượt em. Lần này quả đầu không được bỏ lại. Hãy điền vào cây. Xác suất cả hai màu cam là bao nhiêu?",
        "{fraction}. Sau một quả cam, túi bớt một quả cam, và tổng số cũng bớt một.",
      ],
      mixed: [
        "Một túi khác, vẫn không hoàn lại. Xác suất được mỗi màu một quả là bao nhiêu?",
        "{fraction}. Có hai đường dẫn tới đó. Nhân dọc theo mỗi đường, rồi cộng lại.",
      ],
      many: [
        "Lấy túi đầu nhưng nhiều gấp mười, không hoàn lại. Xác suất cả hai màu cam là bao nhiêu?",
        "{answer}, gần như khi hoàn lại. Một lần lấy hầu như không làm túi lớn thay đổi.",
      ],
    },
  },
  birthdays: {
    title: "Bài toán ngày sinh",
    summary: "Điều đáng kể là số cặp, mà số cặp thì nhiều.",
    steps: {
      mine: [
        "Em sinh ngày 1 tháng 1, và trong phòng có 22 người khác. Xác suất có người trùng ngày sinh với em là bao nhiêu?",
        "Chỉ {answer}. Nghe các câu tiếp theo, phần lớn mọi người lại nghĩ đến câu này.",
      ],
      fill: [
        "Đến lượt em, với bài nhỏ. Ba người, mỗi người sinh vào một trong 7 thứ của tuần. Xác suất có hai người trùng thứ là bao nhiêu?",
        "{fraction}. Chỉ một đường không có trùng, và mỗi người sau còn ít ngày trống hơn.",
      ],
      anyTwo: [
        "Trở lại phòng 23 người. Xác suất có hai người bất kỳ trùng ngày sinh là bao nhiêu?",
        "{answer}. Em chỉ ở trong 22 cặp, nhưng cả phòng có 253 cặp.",
      ],
      fifty: [
        "Còn phòng 50 người thì sao?",
        "{answer}. Số cặp tăng theo bình phương số người, nên gần chắc chắn từ rất lâu trước 365.",
      ],
    },
  },
  twoWay: {
    title: "Bảng hai chiều và tính độc lập",
    summary: "“Biết rằng” chọn ra một hàng. Độc lập khác với xung khắc.",
    steps: {
      fill: [
        "Đến lượt em. Xếp 36 kết quả vào bảng. Biết tổng ít nhất là 9, xác suất con thứ nhất là 6 bằng bao nhiêu?",
        "{fraction}. Điều kiện chọn ra một hàng, nên chia cho tổng của hàng đó chứ không phải 36.",
      ],
      turned: [
        "Đảo lại. Biết con thứ nhất là 6, xác suất tổng ít nhất là 9 bằng bao nhiêu?",
        "{fraction}. Vẫn những kết quả ấy, nhưng trên một tổng khác. P(A | B) không phải là P(B | A).",
      ],
      independent: [
        "Em được biết con thứ nhất ít nhất là 5. Giờ xác suất tổng bằng 7 là bao nhiêu?",
        "{fraction}, y như trước khi biết. Độc lập nghĩa là vậy.",
      ],
      exclusive: [
        "Hai mặt giống nhau và tổng 7 không có kết quả chung. Chúng có độc lập không? Tính xác suất của 7, biết hai mặt giống nhau.",
        "{answer}. Các biến cố xung khắc không hề độc lập: biết cái này là biết ngay cái kia.",
      ],
    },
  },
  bayes: {
    title: "Bayes và tỉ lệ nền",
    summary: "Xét nghiệm tốt cho bệnh hiếm vẫn chủ yếu báo động nhầm.",
    steps: {
      rare: [
        "Xét nghiệm đúng chín trên mười lần, và kết quả của em là dương tính. Xác suất em mắc bệnh là bao nhiêu?",
        "Chỉ {answer}. Người khỏe đông đến mức số báo nhầm của họ nhiều hơn số báo đúng.",
      ],
      fill: [
        "Đến lượt em, với bệnh khác và xét nghiệm khác. Xếp 1.000 người vào bảng. Bao nhiêu phần người dương tính mắc bệnh?",
        "{fraction}. Chia theo bệnh trước, rồi theo kết quả, và đọc hàng dương tính.",
      ],
      common: [
        "Lại là xét nghiệm đầu, nhưng ở phòng khám có nhiều người bệnh hơn hẳn. Ở đó dương tính nói lên điều gì?",
        "{answer}. Xét nghiệm vẫn thế. Chỉ tỉ lệ nền thay đổi.",
      ],
      twice: [
        "Trở lại bệnh hiếm. Em làm xét nghiệm thứ hai, độc lập, và cũng dương tính. Giờ xác suất là bao nhiêu?",
        "{answer}. Điều em tin sau lần đầu là tỉ lệ nền cho lần thứ hai.",
      ],
    },
  },
  fairGames: {
    title: "Kỳ vọng và trò chơi công bằng",
    summary: "Cân mỗi giải thưởng theo xác suất của nó.",
    steps: {
      weigh: [
        "Gieo xúc xắc. Mặt sáu được 4 xu, các mặt khác mất 1. Thưởng lớn hơn phạt: trung bình em được bao nhiêu?",
        "{fraction}, tức là lỗ. Mỗi khoản được tính theo mức nó hay xảy ra. Thưởng 5 thì trò chơi công bằng.",
      ],
      fill: [
        "Đến lượt em. Trò khác: một trên bốn lần được 2, còn lại mất 1. Điền cây cho hai ván. Tổng trung bình là bao nhiêu?",
        "{fraction}. Nhân tổng của mỗi đường với xác suất của nó rồi cộng lại. Nó gấp đôi trung bình một ván.",
      ],
      evening: [
        "Chơi trò đầu mười hai lần, bằng xúc xắc thật hoặc ngay trên trang. Vài em sẽ có lãi. Kết quả trung bình là bao nhiêu?",
        "{answer}, gấp mười hai lần một ván. Trung bình không nói về một buổi chơi, mà về rất nhiều buổi.",
      ],
      seldom: [
        "Trò này chín trên mười lần mất 1, lần còn lại được 12. Trung bình em được bao nhiêu?",
        "{answer}. Một trò thường thua vẫn có thể đáng chơi.",
      ],
    },
  },
  longRun: {
    title: "Xích Markov về lâu dài",
    summary: "Các tỉ lệ ổn định dần, dù bắt đầu ở đâu.",
    steps: {
      fill: [
        "Mỗi tuần một số khách đổi cửa hàng theo bảng. Một khách bắt đầu ở A. Tính tuần thứ hai từ tuần đầu. Xác suất ở A là bao nhiêu?",
        "{answer}. Nó gồm người ở lại A và người từ B quay về.",
      ],
      settles: [
        "A giữ khách tốt hơn B. Cuối cùng A có được hết khách không? Tìm tỉ lệ lâu dài của A.",
        "{answer}. Tại đó hai dòng cân bằng: mỗi tuần số rời A bằng số đến A.",
      ],
      forgets: [
        "Giả sử mọi khách đều bắt đầu ở B. Về lâu dài tỉ lệ của A là bao nhiêu?",
        "Vẫn là {answer}. Xích quên điểm xuất phát: chỉ các mũi tên là đáng kể.",
      ],
      loyal: [
        "B cải thiện, và mỗi tuần chỉ còn mất một phần năm số khách. Tỉ lệ lâu dài của A là bao nhiêu?",
        "{fraction}. Hai phần tỉ lệ với xác suất đi vào.",
      ],
    },
  },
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
      fill: [
        "Đến lượt em. Tung đồng xu tới khi ngửa, tối đa ba lần. Ba trong bốn diễn biến kết thúc bằng mặt ngửa. Xác suất là bao nhiêu?",
        "{fraction}, không phải ba phần tư. Diễn biến ngắn thì dễ xảy ra hơn.",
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
      fill: [
        "Đến lượt em, trên bàn nhỏ. Lập bàn cho hai nước từ bàn cho một nước. Xác suất từ (1,\u00a01) là bao nhiêu?",
        "{fraction}. Mỗi ô bằng tổng các ô mà nó nhảy tới được, chia cho 8.",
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
      fill: [
        "Đến lượt em, với bốn đồng xu. Biết có ít nhất ba mặt ngửa, xác suất đồng đầu tiên ngửa là bao nhiêu?",
        "{fraction}. Cũng như với quân mã, điều xảy ra sau là bằng chứng về điều xảy ra trước.",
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
        "Đến lượt em: làm tương tự cho mọi ô. Em kỳ vọng bao nhiêu trong chín ô sẽ trống?",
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
        "{square}. Ô góc có ít lối vào, còn robot tụ về những ô có nhiều lối vào hơn.",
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
      fill: [
        "Đến lượt em. Quân mã này chỉ chọn nước còn ở trên bàn. Tính nước thứ ba. Xác suất ở (2,\u00a01) là bao nhiêu?",
        "{fraction}. Mọi ô có thể tới ở nước trước thì giờ đều không thể.",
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
      fill: [
        "Đến lượt em. Trên bàn trống lớn hơn, A tung xu cho mỗi bước: phải hoặc xuống. Tính bước thứ năm. Xác suất ở (1,\u00a01) là bao nhiêu?",
        "{fraction}. Xác suất của B trên sáu ô ấy cũng vậy. Nhân từng ô rồi cộng lại: đó là xác suất B thắng.",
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
      fill: [
        "Đến lượt em. Một cách giải sai ở một trong mười hai bàn. Em thử ngẫu nhiên tới khi nó sai, tối đa ba lần. Xác suất nó qua cả ba là bao nhiêu?",
        "{answer}. Một cách giải sai vẫn thường qua được vài phép thử.",
      ],
    },
  },
  binomial: {
    title: "Từ Pascal đến hình chuông",
    summary: "Đúng một nửa mặt ngửa là dễ xảy ra nhất, nhưng ngày càng hiếm.",
    steps: {
      two: [
        "Tung hai đồng xu. Có thể được 0, 1 hoặc 2 mặt ngửa. Xác suất được đúng một mặt ngửa là bao nhiêu?",
        "{fraction}, không phải một phần ba. Ba tổng không đồng khả năng: hai trong bốn dãy cho một mặt ngửa.",
      ],
      four: [
        "Giờ tung bốn đồng xu. Xác suất được đúng hai mặt ngửa có còn là một nửa không?",
        "Không, là {fraction}. Số cách được từng số mặt ngửa là 1, 4, 6, 4, 1: một hàng của tam giác Pascal.",
      ],
      ten: [
        "Mười đồng xu. Hãy phác khả năng của từng số mặt ngửa. Năm là dễ xảy ra nhất: xác suất của nó là bao nhiêu?",
        "{answer}. Cứ bốn lần thì ba lần kết quả ấy không xảy ra.",
      ],
      hundred: [
        "Người ta bảo tung nhiều thì may rủi sẽ cân bằng. Xác suất được đúng 50 mặt ngửa trong 100 lần là bao nhiêu?",
        "Chỉ {answer}. Tỉ lệ mặt ngửa ổn định dần, nhưng số mặt ngửa trải ra thành hình chuông.",
      ],
      sixes: [
        "Gieo xúc xắc mười hai lần và đếm số mặt sáu. Trung bình có hai. Xác suất được đúng hai là bao nhiêu?",
        "{answer}. Số đường đi vẫn theo Pascal, nhưng mặt sáu hiếm nên hình chuông lệch về một bên.",
      ],
      fill: [
        "Đến lượt em. Lập hàng cho năm đồng xu từ hàng cho bốn. Xác suất được đúng hai mặt ngửa là bao nhiêu?",
        "{fraction}. Mỗi xác suất gộp một nửa của hai số ở hàng trước: tam giác Pascal lớn lên như thế.",
      ],
    },
  },
  waiting: {
    title: "Chờ mặt sáu",
    summary: "Xúc xắc không có trí nhớ, nên mặt sáu không bao giờ “đến lượt”.",
    steps: {
      two: [
        "Đến lượt em: hãy điền vào cây. Xác suất có mặt sáu trong hai lần gieo có phải là 1/6 + 1/6 không?",
        "Là {fraction}, nhỏ hơn một chút. Phép cộng đếm cặp sáu hai lần. Hãy lấy 1 trừ xác suất không có mặt sáu, (5/6)².",
      ],
      six: [
        "Xác suất có ít nhất một mặt sáu trong sáu lần gieo là bao nhiêu?",
        "{answer}, còn xa mới chắc chắn. Sau mỗi lần gieo, 5/6 số người đang chờ vẫn phải chờ.",
      ],
      due: [
        "Em đã gieo mười lần mà chưa có mặt sáu, chắc nó sắp ra. Xác suất có mặt sáu trong sáu lần tới là bao nhiêu?",
        "Vẫn là {answer}. Mười lần gieo không thay đổi gì: xúc xắc không có trí nhớ.",
      ],
      mean: [
        "Trung bình phải gieo bao nhiêu lần mới được mặt sáu?",
        "{answer}. Em gieo một lần, và năm trong sáu trường hợp phải bắt đầu lại: E = 1 + 5/6 × E.",
      ],
      median: [
        "Vậy phần lớn mọi người cần chừng ấy lần? Cả lớp cùng gieo. Đến lần thứ tư, bao nhiêu phần đã được mặt sáu?",
        "{answer}: nửa lớp xong sớm hơn hẳn trung bình. Vài lượt chờ rất lâu kéo trung bình lên.",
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
        "Trong roulette, đỏ thắng 18 trên 38 lần. Mỗi ván cược 1, xác suất biến 10 thẻ thành 20 là bao nhiêu?",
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
      fill: [
        "Đến lượt em. Lại trò công bằng tới 4, nhưng chỉ ba lần cược. Tính mỗi ô từ hàng trước. Xác suất từ ô 3 là bao nhiêu?",
        "{fraction}. Càng nhiều lần cược, hàng này càng gần đường thẳng ở bước đầu.",
      ],
    },
  },
  comingHome: {
    title: "Trở về nhà",
    summary: "Về lâu dài, thời gian chờ trở lại là nghịch đảo của tỉ lệ thời gian.",
    steps: {
      twoDays: [
        "Hôm nay mưa. Đến lượt em: tính ngày thứ hai từ ngày thứ nhất. Xác suất hai ngày nữa trời nắng là bao nhiêu?",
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
