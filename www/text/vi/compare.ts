import type { Catalogue } from "../index.ts";

export const compare: Catalogue["compare"] = {
  before: "Trước",
  now: "Bây giờ",
  difference: "Chênh lệch",
  invitation: "Bài toán này đã được giữ lại. Giờ hãy thay đổi tùy ý.",
  keep: "Giữ bài này",
  stop: "Thôi so sánh",
  drawnDifferently: "Hai hình được vẽ khác nhau.",
  curves: "Hai đáp án theo k",
  versus: (changes) => `Hãy so sánh với bài toán trước. ${changes}`,
  asks: { before: "Đáp án lúc trước là gì?", difference: "Hai đáp án chênh nhau bao nhiêu?" },
};
