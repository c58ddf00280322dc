import type { Catalogue } from "../index.ts";

export const share: Catalogue["share"] = {
  title: "Chia sẻ",
  link: "Liên kết tới màn hình này",
  qr: "Mã QR của liên kết",
  local:
    "Học sinh không mở được liên kết này vì nó trỏ tới máy tính của bạn. Hãy gửi bản ngoại tuyến.",
  tooLong: "Liên kết này quá dài để tạo mã QR. Hãy gửi chính liên kết hoặc bản ngoại tuyến.",
  ownSamples: "Cho mỗi học sinh một mẫu ngẫu nhiên riêng",
  offline: "Bản ngoại tuyến",
  aboutOffline: "Một tệp duy nhất mở ra đúng màn hình này, không cần mạng.",
  saveOffline: "Lưu bản ngoại tuyến",
  embed: "Nhúng vào trang web",
  files: "Hình ảnh và dữ liệu",
  png: "Bàn cờ (PNG)",
  svg: "Bàn cờ (SVG)",
  tables: { grid: "Bảng số (CSV)", series: "Biểu đồ (CSV)" },
  openInFull: "Mở trong Boardwalk",
};
