import type { Catalogue } from "../index.ts";
import { number } from "./count.ts";

export const turn: Catalogue["turn"] = {
  title: "Đến lượt em",
  stop: "Kết thúc lượt",
  forms: { table: "Bảng hai chiều", step: "Lưới", tree: "Cây", sketch: "Phác hình" },
  how: {
    table: "Điền xác suất của từng ô, rồi các tổng và đáp án.",
    step: "Tính từng ô trống từ bước trước. Hãy gõ phân số, số thập phân hoặc phần trăm.",
    tree: "Điền xác suất của từng nhánh, rồi của cả đường đi, và cuối cùng là đáp án.",
    sketch: "Kéo ngang để vẽ hình dạng mà em dự đoán.",
  },
  counts: (all) => `Trong ${number(all)}, mỗi ô có bao nhiêu? Sau đó tìm các tổng và đáp án.`,
  path: "Cả đường đi",
  answer: "Đáp án",
  inEach: "Xác suất ở từng trạng thái",
  fromEach: "Đáp án tính từ mỗi trạng thái",
  marks: {
    carried: (typed) => `${typed} suy ra đúng từ chỗ sai trước đó của em. Hãy sửa chỗ ấy trước.`,
    close: (typed) => `${typed} gần đúng. Hãy kiểm tra lại, hoặc thêm chữ số.`,
    wrong: (typed) => `${typed} chưa đúng.`,
  },
  markNames: {
    right: "đúng",
    carried: "đúng theo chỗ sai trước đó",
    close: "gần đúng",
    wrong: "sai",
  },
  from: {
    lit: "Ô này được tính từ các ô đang sáng.",
    nowhere: "Những ô nào có thể dẫn tới ô này?",
    branch: "Giả sử các nhánh trước nó đã xảy ra. Các nhánh từ cùng một nút có tổng bằng 1.",
    inner: "Chỉ lấy các kết quả thỏa cả hàng lẫn cột.",
  },
  showSum: "Xem phép tính",
  progress: (right, all) => `Đã đúng: ${right} trong ${all}.`,
  allRight: "✓ Mọi ô đều đúng.",
  key: "Đây là đáp án.",
  clear: "Xóa hết",
  unclear: "Lấy lại",
  another: "Bài khác",
  smaller: "Thử bài nhỏ",
  tooLarge: "Bài này không tính tay được. Cần k từ 1 đến 20, và ít ô, trạng thái hoặc nhánh.",
  overlap: (share) => `Hình nét đứt của em và các cột đúng có chung ${share} diện tích.`,
  sketchKeys: "Hình phác của em. Phím Trái và Phải chọn cột, Lên và Xuống chỉnh chiều cao.",
};
