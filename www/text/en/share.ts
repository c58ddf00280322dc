export const share = {
  title: "Share",
  link: "Link to this screen",
  qr: "QR code of the link",
  network: "This computer’s address on the class’s network",
  local:
    "Students cannot open this link: it points to your own computer. Send them an offline copy instead.",
  tooLong: "This link is too long for a QR code. Send the link itself, or an offline copy.",
  ownSamples: "Give each student a random sample of their own",
  offline: "Offline copy",
  aboutOffline: "One file that opens on this screen, with no internet.",
  notOnIpads: "An iPad or an iPhone cannot run such a file, and needs a link to a hosted page.",
  saveOffline: "Save offline copy",
  embed: "Embed in a web page",
  files: "Pictures and data",
  png: "Board as PNG",
  svg: "Board as SVG",
  tables: {
    compare: "Comparison as CSV",
    grid: "Grid as CSV",
    series: "Chart as CSV",
    experiment: "Experiment as CSV",
    lasts: "Stopping time as CSV",
    matrix: "Matrix as CSV",
  },
  framed:
    "This page is inside another, which may block saving and printing. If nothing happens, use the full page:",
  openInFull: "Open in Boardwalk",
};
