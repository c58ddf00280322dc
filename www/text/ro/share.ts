import type { Catalogue } from "../index.ts";

export const share: Catalogue["share"] = {
  title: "Trimite",
  link: "Link către acest ecran",
  qr: "Codul QR al linkului",
  network: "Adresa acestui calculator în rețeaua clasei",
  local:
    "Elevii nu pot deschide acest link: el duce la calculatorul tău. Trimite-le o copie offline.",
  tooLong: "Linkul este prea lung pentru un cod QR. Trimite chiar linkul sau o copie offline.",
  ownSamples: "Dă-i fiecărui elev propriul eșantion aleator",
  offline: "Copie offline",
  aboutOffline: "Un singur fișier care se deschide la acest ecran, fără internet.",
  notOnIpads:
    "Un iPad sau un iPhone nu poate rula un astfel de fișier și are nevoie de linkul unei pagini găzduite.",
  saveOffline: "Salvează copia offline",
  embed: "Inserează într-o pagină web",
  files: "Imagini și date",
  png: "Tabla ca PNG",
  svg: "Tabla ca SVG",
  noPicture: "Pe acest ecran se scrie, așa că nu are o imagine de salvat.",
  tables: {
    compare: "Comparația ca CSV",
    grid: "Grila ca CSV",
    series: "Graficul ca CSV",
    experiment: "Experimentul ca CSV",
    lasts: "Timpul de oprire ca CSV",
    matrix: "Matricea ca CSV",
  },
  framed:
    "Această pagină se află în alta, care poate bloca salvarea și tipărirea. Dacă nu se întâmplă nimic, folosește pagina întreagă:",
  openInFull: "Deschide în Boardwalk",
};
