import type { Catalogue } from "../index.ts";

export const share: Catalogue["share"] = {
  title: "Chia sẻ",
  link: "Liên kết tới màn hình này",
  qr: "Mã QR của liên kết",
  network: "Địa chỉ của máy này trong mạng của lớp",
  local:
    "Học sinh không mở được liên kết này vì nó trỏ tới máy tính của bạn. Hãy gửi bản ngoại tuyến.",
  tooLong: "Liên kết này quá dài để tạo mã QR. Hãy gửi chính liên kết hoặc bản ngoại tuyến.",
  ownSamples: "Cho mỗi học sinh một mẫu ngẫu nhiên riêng",
  offline: "Bản ngoại tuyến",
  aboutOffline: "Một tệp duy nhất mở ra đúng màn hình này, không cần mạng.",
  notOnIpads:
    "iPad và iPhone không chạy được tệp như vậy, mà cần liên kết tới một trang trên mạng.",
  saveOffline: "Lưu bản ngoại tuyến",
  embed: "Nhúng vào trang web",
  files: "Hình ảnh và dữ liệu",
  png: "Bàn cờ (PNG)",
  svg: "Bàn cờ (SVG)",
  noPicture: "Màn hình này dùng để nhập, nên không có hình để lưu.",
  tables: {
    compare: "So sánh dạng CSV",
    grid: "Bảng số (CSV)",
    series: "Biểu đồ (CSV)",
    experiment: "Thực nghiệm dạng CSV",
    lasts: "Thời điểm dừng (CSV)",
    matrix: "Ma trận (CSV)",
  },
  framed:
    "Trang này nằm trong một trang khác, nên việc lưu và in có thể bị chặn. Nếu không thấy gì xảy ra, hãy dùng trang đầy đủ:",
  openInFull: "Mở trong Boardwalk",
};
