import type { Catalogue } from "../index.ts";

export const examples: Catalogue["examples"] = {
  title: "Ví dụ",
  topics: {
    dice: "Đồng xu và xúc xắc",
    games: "Trò chơi may rủi",
    boards: "Các bàn cờ khác",
    more: "Xích và đám đông",
  },
  weatherStates: "Mưa,Nắng,Tuyết",
  list: {
    coins: ["Tung đồng xu mười lần", "Xác suất được đúng 5 mặt ngửa là bao nhiêu?"],
    twoDice: ["Hai con xúc xắc", "Xác suất tổng bằng 7 là bao nhiêu?"],
    six: ["Chờ mặt sáu", "Nó có xuất hiện trong 4 lần gieo không?"],
    ruin: ["Con bạc phá sản", "Có 3 đồng trong một trò bất lợi, bạn có lên được 6 không?"],
    roulette: ["Roulette", "Cứ cược đỏ, bạn có nhân đôi được 10 thẻ không?"],
    chutes: ["Rắn và thang", "Một ván cần bao nhiêu lần gieo?"],
    maze: ["Vua trong mê cung", "Vua có tới cờ trước khi rơi xuống hố không?"],
    neverFalls: ["Quân mã không bao giờ rơi", "Bao lâu thì mã trở về góc?"],
    wraps: ["Bàn cờ không có mép", "Sau 6 bước, quân có về chỗ cũ không?"],
    weather: ["Thời tiết", "Hôm nay mưa. Sau 3 ngày trời có nắng không?"],
    lazy: ["Robot lười", "Nếu chúng hay nghỉ, số ô trống có ít hơn không?"],
    birthdays: ["Sinh nhật", "Với 12 người, bao nhiêu tháng không có sinh nhật?"],
  },
};
