import type { Catalogue } from "../index.ts";

export const course: Catalogue["course"] = {
  sampleSpaces: {
    title: "Spațiul rezultatelor",
    summary: "Scrie toate rezultatele și abia apoi numără.",
    steps: {
      nine: [
        "Două zaruri dau o sumă de la 2 la 12, adică unsprezece sume. Are 9 o șansă din unsprezece? Află probabilitatea.",
        "{fraction}. Cele 36 de perechi sunt egal probabile, dar sumele nu: 9 se obține în patru feluri.",
      ],
      eleven: [
        "Pentru 11 trebuie un cinci și un șase. Pentru 12, doi de șase. Sunt deci egal probabile? Află probabilitatea lui 11.",
        "{fraction}, dublul celei pentru 12. Cinci apoi șase și șase apoi cinci sunt rezultate diferite, chiar cu zaruri la fel.",
      ],
      fill: [
        "E rândul tău, cu două zaruri cu patru fețe. Din prima aruncare, calculează probabilitatea fiecărei sume. Care este cea a lui 6?",
        "{fraction}. La sumele din mijloc se ajunge din mai multe prime aruncări decât la cele de pe margini.",
      ],
      three: [
        "Acum trei zaruri obișnuite. Schițează cât de probabilă crezi că este fiecare sumă. Care este probabilitatea lui 10?",
        "{fraction}. Cu fiecare zar în plus, forma se rotunjește, iar extremele se răresc.",
      ],
    },
  },
  andOrNot: {
    title: "Și, sau, nu",
    summary: "Adunarea probabilităților numără partea comună de două ori.",
    steps: {
      and: [
        "Care este probabilitatea ca primul zar să arate cel puțin 5 și al doilea cel puțin 3?",
        "{fraction}. Rezultatele formează un dreptunghi: pentru evenimente independente, „și” înmulțește.",
      ],
      or: [
        "Acum ajunge oricare dintre evenimente, sau amândouă. Un elev le adună și obține certitudinea. Care este probabilitatea adevărată?",
        "{fraction}. Suma numără dreptunghiul de două ori, deci scade-l o dată: P(A sau B) = P(A) + P(B) − P(A și B).",
      ],
      fill: [
        "E rândul tău. Împarte cele 36 de rezultate în tabel. Cât de probabil este ca primul zar să fie 6 sau suma să fie cel puțin 10?",
        "{fraction}. Trei celule alcătuiesc „sau”, iar fiecare rezultat este într-o singură celulă.",
      ],
      not: [
        "Aruncă trei zaruri. Probabilitatea a cel puțin un șase este de trei ori cea pentru un zar?",
        "Este {answer}. „Cel puțin unul” se află mai ușor prin contrar: scade din 1 probabilitatea de a nu da șase.",
      ],
    },
  },
  replacement: {
    title: "Cu și fără întoarcere",
    summary: "Ce scoți și păstrezi schimbă sacul.",
    steps: {
      back: [
        "Scoate o bilă, pune-o înapoi și scoate din nou. Care este probabilitatea ca amândouă să fie portocalii?",
        "{fraction}. Sacul este același de ambele dăți, deci al doilea nod îl repetă pe primul.",
      ],
      fill: [
        "E rândul tău. Acum prima bilă rămâne afară. Completează arborele. Cât de probabil este ca amândouă să fie portocalii?",
        "{fraction}. După o bilă portocalie rămâne o portocalie mai puțin, dar și o bilă mai puțin.",
      ],
      mixed: [
        "Alt sac, tot fără întoarcere. Care este probabilitatea de a scoate câte o bilă din fiecare culoare?",
        "{fraction}. Două drumuri duc acolo. Înmulțește de-a lungul fiecăruia și adună-le.",
      ],
      many: [
        "Ia primul sac, dar de zece ori mai plin, fără întoarcere. Cât de probabil este ca amândouă să fie portocalii?",
        "{answer}, aproape ca și cum bila s-ar întoarce. O extragere abia schimbă un sac mare.",
      ],
    },
  },
  birthdays: {
    title: "Problema zilelor de naștere",
    summary: "Contează perechile, iar ele sunt multe.",
    steps: {
      mine: [
        "Te-ai născut pe 1 ianuarie, iar în sală mai sunt 22 de oameni. Cât de probabil este ca vreunul să aibă aceeași zi?",
        "Doar {answer}. La această întrebare se gândesc cei mai mulți când le aud pe următoarele.",
      ],
      fill: [
        "E rândul tău, la scară mică. Trei oameni s-au născut fiecare într-una din cele 7 zile ale săptămânii. Cât de probabil este ca doi să coincidă?",
        "{fraction}. Un singur drum nu are nicio potrivire, iar fiecare om nou are mai puține zile libere.",
      ],
      anyTwo: [
        "Înapoi în sala cu 23. Care este probabilitatea ca oricare doi dintre ei să aibă aceeași zi de naștere?",
        "{answer}. Tu ești în doar 22 de perechi, dar sala are 253.",
      ],
      fifty: [
        "Dar într-o sală cu 50?",
        "{answer}. Perechile cresc cu pătratul numărului de oameni, deci devine aproape sigur cu mult înainte de 365.",
      ],
    },
  },
  twoWay: {
    title: "Tabele și independență",
    summary: "„Știind că” alege un rând. Independent nu înseamnă incompatibil.",
    steps: {
      fill: [
        "E rândul tău. Împarte cele 36 de rezultate în tabel. Știind că suma este cel puțin 9, cât de probabil este ca primul zar să fie 6?",
        "{fraction}. Condiția alege un rând, deci împarte la totalul lui, nu la 36.",
      ],
      turned: [
        "Acum invers. Știind că primul zar este 6, care este probabilitatea unei sume de cel puțin 9?",
        "{fraction}. Se numără aceleași rezultate, din alt total. P(A | B) nu este P(B | A).",
      ],
      independent: [
        "Afli că primul zar arată cel puțin 5. Care este acum probabilitatea ca suma să fie 7?",
        "{fraction}, la fel ca înainte să afli. Asta înseamnă independent.",
      ],
      exclusive: [
        "O dublă și suma 7 nu au niciun rezultat comun. Sunt independente? Află probabilitatea lui 7, știind că este o dublă.",
        "{answer}. Evenimentele incompatibile sunt departe de a fi independente: unul spune totul despre celălalt.",
      ],
    },
  },
  bayes: {
    title: "Bayes și rata de bază",
    summary: "Un test bun pentru o boală rară dă mai ales alarme false.",
    steps: {
      rare: [
        "Testul are dreptate de nouă ori din zece, iar al tău este pozitiv. Care este probabilitatea să fii bolnav?",
        "Doar {answer}. Cei sănătoși sunt atât de mulți, încât alarmele lor false le întrec pe cele adevărate.",
      ],
      fill: [
        "E rândul tău, cu altă boală și alt test. Împarte 1.000 de oameni în tabel. Ce parte dintre cei pozitivi sunt bolnavi?",
        "{fraction}. Împarte întâi după boală, apoi după rezultat, și citește rândul celor pozitivi.",
      ],
      common: [
        "Din nou primul test, dar într-o clinică cu mult mai mulți bolnavi. Ce înseamnă acolo un rezultat pozitiv?",
        "{answer}. Testul este același. S-a schimbat doar rata de bază.",
      ],
      twice: [
        "Înapoi la boala rară. Faci un al doilea test, independent, și iese tot pozitiv. Care este acum probabilitatea?",
        "{answer}. Ce credeai după primul test este rata de bază pentru al doilea.",
      ],
    },
  },
  fairGames: {
    title: "Valoarea medie și jocurile echitabile",
    summary: "Cântărește fiecare premiu după probabilitatea lui.",
    steps: {
      weigh: [
        "Aruncă un zar. Un șase câștigă 4 monede, restul pierd 1. Premiul este mai mare decât pierderea: cât câștigi în medie?",
        "{fraction}, o pierdere. Fiecare sumă contează după cât de des apare. Cu un premiu de 5, jocul ar fi echitabil.",
      ],
      fill: [
        "E rândul tău. Alt joc câștigă 2 o dată din patru și altfel pierde 1. Completează arborele pentru două runde. Care este totalul mediu?",
        "{fraction}. Înmulțește totalul fiecărui drum cu probabilitatea lui și adună. Este dublul mediei unei runde.",
      ],
      evening: [
        "Joacă primul joc de douăsprezece ori, cu un zar adevărat sau aici, pe pagină. Unii veți ieși în câștig. Care este rezultatul mediu?",
        "{answer}, de douăsprezece ori cât un joc. Media nu spune nimic despre o seară, dar spune totul despre multe.",
      ],
      seldom: [
        "Acest joc pierde 1 de nouă ori din zece și câștigă 12 în rest. Cât câștigi în medie?",
        "{answer}. Un joc pe care de obicei îl pierzi poate merita jucat.",
      ],
    },
  },
  longRun: {
    title: "Un lanț pe termen lung",
    summary: "Proporțiile se așază, de oriunde ar porni.",
    steps: {
      fill: [
        "În fiecare săptămână unii clienți schimbă magazinul, ca în tabel. Unul începe la A. Calculează a doua săptămână. Cât de probabil este A?",
        "{answer}. Vine de la cei care rămân la A și de la cei care se întorc de la B.",
      ],
      settles: [
        "A își păstrează clienții mai bine decât B. Îi ia până la urmă pe toți? Află-i partea pe termen lung.",
        "{answer}. Acolo cele două fluxuri se echilibrează: de la A pleacă tot atâția câți vin.",
      ],
      forgets: [
        "Să zicem că toți clienții încep la B. Care este partea lui A pe termen lung?",
        "Tot {answer}. Lanțul își uită începutul: contează doar săgețile.",
      ],
      loyal: [
        "B se îndreaptă și pierde acum doar o cincime dintre clienți pe săptămână. Care este partea lui A pe termen lung?",
        "{fraction}. Părțile sunt în raportul probabilităților de intrare.",
      ],
    },
  },
  outcomes: {
    title: "Cazuri egal probabile",
    summary: "Putem număra cazurile doar când sunt egal probabile.",
    steps: {
      oneMove: [
        "Calul își alege săritura aruncând un zar cu opt fețe. Care este probabilitatea să rămână pe tablă după o mutare?",
        "{surviving} din cele {rolls} sărituri egal probabile rămân pe tablă, deci probabilitatea este {fraction}.",
      ],
      stories: [
        "Scrie toate poveștile de două mutări. O poveste se încheie de îndată ce calul cade. Câte povești diferite există?",
        "Sunt {outcomes}: căderile de la prima mutare și încă opt pentru fiecare săritură care rămâne pe tablă. {surviving} se încheie pe tablă.",
      ],
      mistake: [
        "Un elev spune: „Calul rămâne în {surviving} povești din {outcomes}, deci probabilitatea este {surviving}/{outcomes}.” Tu cât crezi că este?",
        "Este {fraction}. O poveste încheiată la prima mutare este de opt ori mai probabilă decât una de două mutări, deci poveștile nu pot fi pur și simplu numărate.",
      ],
      unfolded: [
        "Acum aruncă zarul de două ori orice s-ar întâmpla, chiar și după o cădere. Câte cazuri posibile sunt?",
        "{outcomes}, toate egal probabile. Acum putem număra: {surviving}/{rolls} = {fraction}.",
      ],
      threeMoves: [
        "Folosește aceeași idee pentru trei mutări. Care este probabilitatea să rămână pe tablă?",
        "{surviving} serii egal probabile din {rolls}, adică {fraction}. Înainte să numeri cazurile, verifică dacă sunt egal probabile.",
      ],
      fill: [
        "E rândul tău. Aruncă o monedă până iese cap, de cel mult trei ori. Trei din cele patru povești se termină cu cap. Care este probabilitatea?",
        "{fraction}, nu trei din patru. Poveștile scurte sunt cele probabile.",
      ],
    },
  },
  firstMove: {
    title: "Cazuri după prima mutare",
    summary: "Împarte o întrebare grea după ce se întâmplă mai întâi.",
    steps: {
      oneMove: [
        "Calul pleacă dintr-un colț al tablei de șah. Care este probabilitatea să rămână pe tablă după o mutare?",
        "Doar {surviving} din cele {rolls} sărituri rămân pe tablă: {fraction}.",
      ],
      power: [
        "O mutare păstrează un sfert din cai. Oare trei mutări păstrează 1/4 × 1/4 × 1/4 = 1/64? Ghicește probabilitatea.",
        "Este {fraction}, mult mai mult. Un cal care trece de prima mutare nu mai este în colț, deci mutările următoare sunt mai sigure.",
      ],
      afterwards: [
        "Să zicem că prima mutare a fost în (1,\u00a02). Mai sunt două mutări. Care este probabilitatea să rămână pe tablă după ele?",
        "{fraction}. Din simetrie, este aceeași din (2,\u00a01), cealaltă primă mutare sigură.",
      ],
      together: [
        "Înapoi în colț: două dintre primele mutări duc la probabilitatea abia găsită, iar șase duc la 0. Pune-le cap la cap.",
        "Probabilitatea este media pe cele opt mutări de început: {fraction}. Aceasta este formula probabilității totale.",
      ],
      anywhere: [
        "Aceeași regulă merge în orice pătrat. Calculează probabilitatea să rămână pe tablă după două mutări din (1,\u00a01).",
        "{fraction}. Tabla fiecărui pas se obține din cea dinainte făcând medii, și așa își află această pagină toate numerele.",
      ],
      fill: [
        "E rândul tău, pe o tablă mică. Fă tabla pentru două mutări din cea pentru una. Care este probabilitatea din (1,\u00a01)?",
        "{fraction}. Fiecare pătrat este suma pătratelor pe care poate sări, împărțită la 8.",
      ],
    },
  },
  conditional: {
    title: "Probabilități condiționate",
    summary: "Unde este calul, știind că a rămas pe tablă? Și unde a sărit întâi?",
    steps: {
      home: [
        "Calul face două mutări din colț. Care este probabilitatea să fie din nou în colț?",
        "{square}: poate pleca și reveni în două moduri, iar numărul seriilor egal probabile este {rolls}.",
      ],
      survival: [
        "Care este probabilitatea să fie undeva pe tablă după aceste două mutări?",
        "{surviving} serii din {rolls}, adică {answer}. Restul de {fallen} au căzut.",
      ],
      given: [
        "Afli că a rămas pe tablă. Care este acum probabilitatea să fie din nou în colț?",
        "{square}. Mai contează doar cele {surviving} serii în care rămâne: P(colț | a rămas) = P(colț) ÷ P(a rămas).",
      ],
      bayes: [
        "Un cal plecat din (1,\u00a01) a rămas pe tablă trei mutări. Prima săritură se putea face în patru feluri. Care este probabilitatea să fi sărit întâi în (2,\u00a03), spre centru?",
        "{firstMove}, nu un sfert. După formula lui Bayes, fiecare primă mutare are ponderea termenului ei în sumă: faptul că a rămas indică un început sigur.",
      ],
      moreEvidence: [
        "Acest cal a rămas pe tablă douăzeci de mutări. Este acum aproape de o jumătate probabilitatea să fi sărit întâi în (2,\u00a03)? Ghicește-o.",
        "{firstMove}, doar puțin mai mult ca înainte. După câteva mutări calul uită de unde a plecat, deci mutările târzii nu spun aproape nimic despre prima.",
      ],
      fill: [
        "E rândul tău, cu patru monede. Știind că sunt cel puțin trei capete, cât de probabil este ca prima monedă să fie cap?",
        "{fraction}. Ca și la cal, ce s-a întâmplat mai târziu este un indiciu despre început.",
      ],
    },
  },
  largeNumbers: {
    title: "Legea numerelor mari",
    summary: "Un cal, zece, un milion: norocul se diluează, nu se compensează.",
    steps: {
      one: [
        "Urmărește câțiva cai timp de trei mutări, cu „Dă cu zarul” sau cu un zar. Din ce vezi, ghicește probabilitatea să rămână pe tablă.",
        "Este {answer}. Un cal ori rămâne, ori cade, deci o singură probă spune foarte puțin.",
      ],
      ten: [
        "Zece cai au avut ghinion: doar {estimate} dintre ei au rămas pe tablă. Care este probabilitatea să rămână al unsprezecelea?",
        "Tot {answer}. Zarul nu are memorie: nu îi datorează nimic calului următor.",
      ],
      swamped: [
        "Aceiași zece cai, urmați de încă 990, duc frecvența la {estimate}. De ce valoare se va apropia ea când vin tot mai mulți?",
        "{answer}. Ghinionul de la început nu trebuie recuperat niciodată. Devine doar o parte mică dintr-un total mare.",
      ],
      neighbours: [
        "Fiecare dintre voi primește o sută de cai. Ai tăi au dat {estimate}. Vor da la fel și ai colegului de bancă? Strânge câteva estimări.",
        "Estimările se împrăștie în jurul valorii {answer}. Nimeni nu a greșit: o estimare este ea însăși aleatoare.",
      ],
      intervals: [
        "O sută de elevi trimit câte o sută de cai și dau câte un interval de 95%. Ghicește câte intervale conțin de data aceasta răspunsul exact.",
        "De data aceasta {covering}, iar în medie circa 95. Fiecare se întinde cam {margin} în ambele părți.",
      ],
      million: [
        "Un milion de cai au dat {estimate}. Scrie probabilitatea exactă cu toate cifrele în care ai încredere.",
        "Este {answer}. Eroarea scade ca 1/√N: fiecare cifră în plus cere de o sută de ori mai multe probe.",
      ],
    },
  },
  linearity: {
    title: "Liniaritatea mediei",
    summary: "Tot atâția roboți câte pătrate, și totuși peste o treime din pătrate sunt goale.",
    steps: {
      guess: [
        "Sunt exact atâția roboți câte pătrate. Câte pătrate te aștepți să fie goale după zece pași?",
        "{answer}: peste o treime din tablă. Roboții se îngrămădesc, și fiecare grămadă lasă goluri în altă parte.",
      ],
      byHand: [
        "Începe cu un caz mic. Pe această tablă, care este probabilitatea ca, după un pas, colțul (0,\u00a00) să fie gol?",
        "{square}: ambii vecini trebuie să meargă în altă parte. Le putem înmulți probabilitățile fiindcă roboții se mișcă independent.",
      ],
      sum: [
        "E rândul tău: fă la fel pentru toate pătratele. Câte dintre cele nouă te aștepți să fie goale?",
        "{answer}, suma celor nouă probabilități. Pătratele nu sunt independente (nu pot fi toate goale), dar mediile se adună oricum.",
      ],
      crowd: [
        "Înapoi pe tabla de șah: câți roboți te aștepți să fie în pătratul (3,\u00a03) după zece pași?",
        "{square}: suma probabilităților ca fiecare robot să fie acolo. Nici aici nu este nevoie de independență.",
      ],
      occupied: [
        "Deci în acel pătrat este în medie cam un robot. Care este probabilitatea să fie acolo măcar unul?",
        "Doar {square}. O medie nu este o probabilitate: cazurile cu doi sau trei roboți le compensează pe cele fără niciunul.",
      ],
      corner: [
        "Poate ai auzit că fiecare pătrat este gol cu probabilitatea 1/e, circa 37%. Care este probabilitatea pentru un colț, după mulți pași?",
        "{square}. Un colț are puține intrări, iar roboții se strâng în pătratele care au mai multe.",
      ],
      byE: [
        "La ce valoare se stabilizează numărul mediu de pătrate goale?",
        "{longRun}. Că n²/e = {byE} este atât de aproape ține în parte de noroc: împrăștierea uniformă a roboților dă {scattered}, iar diferențele dintre pătrate ridică valoarea la loc.",
      ],
    },
  },
  parity: {
    title: "Paritatea și termenul lung",
    summary: "Unele lucruri se stabilizează, altele alternează la nesfârșit.",
    steps: {
      colours: [
        "Care este probabilitatea ca, după exact trei mutări, calul să fie din nou în colțul lui?",
        "{square}. Fiecare săritură schimbă culoarea pătratului, deci după un număr impar de mutări jumătate din tablă este imposibilă.",
      ],
      shape: [
        "Acest cal a plecat din colț și a rămas pe tablă patruzeci de mutări. Care este probabilitatea să fie în (3,\u00a03)?",
        "{square}. Caii rămași formează un deal în mijlocul tablei, pe pătrate de o singură culoare.",
      ],
      forgetting: [
        "Pleacă acum din (5,\u00a03), care are aceeași culoare. Știind că a rămas pe tablă patruzeci de mutări, care este probabilitatea să fie în (3,\u00a03)?",
        "Tot {square}. Caii rămași se așază în aceeași formă și nu mai țin minte din start decât culoarea.",
      ],
      rate: [
        "După ce forma s-a stabilizat, fiecare mutare păstrează aceeași proporție din caii rămași. Ghicește această proporție.",
        "{kept}. Pe o scară logaritmică, o proporție constantă este o linie dreaptă.",
      ],
      evenCentre: [
        "Și roboții schimbă culoarea la fiecare pas. Care este probabilitatea ca centrul să fie gol după douăzeci de pași?",
        "{square}. Cinci roboți au plecat de pe culoarea centrului, și fiecare este în centru cu probabilitatea 1/3.",
      ],
      oddCentre: [
        "Dar după încă un pas?",
        "{square}. Acum doar ceilalți patru roboți pot fi acolo. Centrul oscilează la nesfârșit între cele două valori și nu se stabilizează niciodată.",
      ],
      fill: [
        "E rândul tău. Acest cal alege doar sărituri care rămân pe tablă. Calculează a treia mutare. Cât de probabil este (2,\u00a01)?",
        "{fraction}. Orice pătrat posibil acum o mutare este acum imposibil.",
      ],
    },
  },
  strategy: {
    title: "Noroc contra strategie",
    summary: "Un joc pe care B îl câștigă mereu și îl pierde de obicei.",
    steps: {
      odd: [
        "Numără pașii dintre cele două starturi. Cine câștigă cursa dacă amândoi joacă optim?",
        "{winner}. Starturile sunt la {distance} pași distanță. La distanță impară B nu poate călca pe A, deci câștigă cine începe.",
      ],
      bestPlay: [
        "Pe această tablă liberă starturile sunt la {distance} pași distanță, și tot A începe. Cine câștigă acum?",
        "{winner}. Oglindește fiecare pas al lui A, calcă pe A la jumătatea drumului, iar pasul în plus îl duce în față.",
      ],
      resist: [
        "Joacă tu cu A împotriva unui B perfect și încearcă orice fentă îți vine în minte. Cine câștigă?",
        "{winner}, de fiecare dată. O strategie câștigătoare are răspuns la orice mutare, deci norocul nu contează.",
      ],
      atRandom: [
        "Acum niciunul nu gândește: fiecare dă cu banul ori de câte ori doi pași duc spre țintă. Care este probabilitatea să câștige B?",
        "Doar {fraction}. B trebuie să nimerească același pătrat ca A la jumătatea drumului: înmulțește-le probabilitățile pe fiecare astfel de pătrat și adună.",
      ],
      oneWall: [
        "Înapoi la jocul optim, cu un zid pus lângă B. Cine câștigă?",
        "{winner}. Zidul îl obligă pe B să aleagă o parte înaintea lui A, iar A o ia pe cealaltă.",
      ],
      luck: [
        "Pe acea tablă, la joc optim, B pierde mereu. Ce probabilitate are să câștige dacă amândoi merg la întâmplare?",
        "{fraction}. „Cine poate forța victoria?” și „Cine câștigă de obicei?” sunt întrebări diferite, iar o probabilitate depinde mereu de un model al jucătorilor.",
      ],
      fill: [
        "E rândul tău. Pe o tablă liberă mai mare, A dă cu banul la fiecare pas: dreapta sau jos. Calculează al cincilea pas. Cât de probabil este (1,\u00a01)?",
        "{fraction}. B are aceleași șanse pe cele șase pătrate. Înmulțește pătrat cu pătrat și adună: atât de des câștigă B.",
      ],
    },
  },
  proof: {
    title: "A testa nu e a demonstra",
    summary: "O scurtătură plauzibilă, testele pe care le trece și tablele care o dau de gol.",
    steps: {
      passes: [
        "O postare de pe un forum propune o scurtătură: B pășește mereu cât mai aproape de A. Aici ea spune „{shortcut}”. Cine câștigă de fapt?",
        "{winner}, cum a spus și scurtătura. Pe o tablă liberă, cel mai bun plan al lui B chiar este să stea aproape de A.",
      ],
      passesAgain: [
        "Postarea încearcă și această tablă cu serpentine, unde scurtătura spune „{shortcut}”. Cine câștigă de fapt?",
        "{winner}. Sunt deja două teste trecute. Te-ai convins că scurtătura are mereu dreptate?",
      ],
      fork: [
        "Aici scurtătura spune „{shortcut}”. Caută cel mai bun prim pas al lui B. Cine câștigă de fapt?",
        "{winner}. Pasul mai apropiat păzește una dintre ieșirile lui A, iar cel mai depărtat le păzește pe amândouă. Un contraexemplu cântărește mai mult decât oricâte teste trecute.",
      ],
      memo: [
        "Scurtătura mai câștigă timp și reținând câte un rezultat pentru fiecare pătrat al lui A. Aici spune „{shortcut}”. Cine câștigă de fapt?",
        "{winner}. Rezultatul reținut era adevărat cu B în alt pătrat. Este o a doua greșeală, separată de prima.",
      ],
      mended: [
        "Reparăm memoria, ca să noteze și pătratul lui B. Pe această tablă scurtătura spune acum „{shortcut}”. Cine câștigă de fapt?",
        "{winner}. Dacă repari greșeala găsită, nu ai demonstrat că nu mai există alta.",
      ],
      howOften: [
        "Să zicem că încercăm scurtătura pe multe table aleatoare cu ziduri. Ghicește pe ce parte dintre ele greșește.",
        "{wrong}. O metodă de obicei corectă trece ușor câteva teste. Multe teste aleatoare o pot da de gol, dar numai o demonstrație o poate garanta.",
      ],
      fill: [
        "E rândul tău. O metodă greșește pe o tablă din douăsprezece. O încerci la întâmplare până cade, de cel mult trei ori. Cât de probabil trece de toate trei?",
        "{answer}. O metodă greșită trece de obicei de câteva teste.",
      ],
    },
  },
  binomial: {
    title: "De la Pascal la clopot",
    summary: "Jumătate capete este rezultatul cel mai probabil, și tot mai puțin probabil.",
    steps: {
      two: [
        "Aruncă două monede. Pot ieși 0, 1 sau 2 capete. Care este probabilitatea unui singur cap?",
        "{fraction}, nu o treime. Cele trei totaluri nu sunt egal probabile: două din cele patru serii dau un cap.",
      ],
      four: [
        "Acum aruncă patru monede. Probabilitatea de a obține exact două capete este tot o jumătate?",
        "Nu, este {fraction}. Fiecare număr de capete se obține în 1, 4, 6, 4, 1 feluri: un rând din triunghiul lui Pascal.",
      ],
      ten: [
        "Zece monede. Schițează cât de probabil este fiecare număr de capete. Cinci este cel mai probabil: cât anume?",
        "{answer}. Rezultatul cel mai probabil nu apare în trei cazuri din patru.",
      ],
      hundred: [
        "Se spune că norocul se echilibrează în timp. Care este probabilitatea a exact 50 de capete din 100?",
        "Doar {answer}. Proporția capetelor se stabilizează, dar numărul lor se întinde într-un clopot.",
      ],
      sixes: [
        "Aruncă un zar de douăsprezece ori și numără de câte ori iese șase. Te aștepți la două. Cât de probabil sunt exact două?",
        "{answer}. Drumurile sunt tot ale lui Pascal, dar șasele este rar, așa că clopotul se înclină.",
      ],
      fill: [
        "E rândul tău. Fă rândul pentru cinci monede din cel pentru patru. Care este probabilitatea a exact două capete?",
        "{fraction}. Fiecare probabilitate adună jumătățile a două din rândul dinainte: așa crește triunghiul lui Pascal.",
      ],
    },
  },
  waiting: {
    title: "Așteptând un șase",
    summary: "Zarul nu are memorie, deci un șase nu întârzie niciodată.",
    steps: {
      two: [
        "E rândul tău: completează arborele. Probabilitatea unui șase în cel mult două aruncări este 1/6 + 1/6?",
        "Este {fraction}, puțin mai mică. Suma numără dubla de două ori. Scade din 1 șansa de a nu da șase, (5/6)².",
      ],
      six: [
        "Care este probabilitatea de a da cel puțin un șase în șase aruncări?",
        "{answer}, departe de a fi sigur. După fiecare aruncare rămân 5/6 dintre cei care așteptau.",
      ],
      due: [
        "Ai aruncat de zece ori fără șase, deci pare că trebuie să vină. Care este probabilitatea unui șase în următoarele șase aruncări?",
        "Tot {answer}. Cele zece aruncări nu schimbă nimic: zarul nu are memorie.",
      ],
      mean: [
        "De câte aruncări este nevoie, în medie, ca să dai un șase?",
        "{answer}. Arunci o dată și, în cinci cazuri din șase, o iei de la capăt: E = 1 + 5/6 × E.",
      ],
      median: [
        "Deci celor mai mulți le trebuie cam atât? Aruncă toată clasa. Ce parte a dat un șase până la a patra aruncare?",
        "{answer}: jumătate termină mult înaintea mediei. Câteva așteptări foarte lungi ridică media.",
      ],
    },
  },
  ruin: {
    title: "Ruina jucătorului",
    summary: "Un mic avantaj la fiecare pariu devine uriaș într-un joc lung.",
    steps: {
      fair: [
        "Ai 1 monedă și pariezi câte 1 la un joc corect, până ai 4 sau niciuna. Care este probabilitatea să ajungi la 4?",
        "{fraction}, nu o jumătate. Fiecare pătrat este media vecinilor, deci probabilitățile stau pe o dreaptă.",
      ],
      long: [
        "Începe cu 10 monede și joacă jocul corect până ai 20 sau niciuna. Câte pariuri durează, în medie?",
        "{answer}, adică 10 × 10. Un drum corect are nevoie de circa d² mutări ca să se depărteze cu d.",
      ],
      edge: [
        "La ruletă, roșul câștigă de 18 ori din 38. Pariind câte 1, ce șansă ai să faci din 10 jetoane 20?",
        "{answer}. Micul avantaj al casei lucrează la fiecare dintre multele pariuri.",
      ],
      timid: [
        "Fii prudent: împarte aceiași bani în 50 de jetoane mici și țintește 100. Ce șansă ai acum?",
        "{answer}. Pariuri mai mici înseamnă mai multe pariuri, deci avantajul contează mai des.",
      ],
      bold: [
        "Acum pune toți banii pe o singură rotire. Care este probabilitatea să îi dublezi?",
        "{answer}, cel mai bun dintre cele trei planuri. La un joc nefavorabil, pariază cât mai rar.",
      ],
      fill: [
        "E rândul tău. Iar jocul echitabil până la 4, dar cu doar trei pariuri. Calculează fiecare pătrat din rândul dinainte. Care este șansa din 3?",
        "{fraction}. Cu tot mai multe pariuri, rândul se apropie de dreapta de la primul pas.",
      ],
    },
  },
  comingHome: {
    title: "Întoarcerea acasă",
    summary: "Pe termen lung, așteptarea revenirii este inversul părții din timp.",
    steps: {
      twoDays: [
        "Azi plouă. E rândul tău: calculează a doua zi din prima. Cât de probabil este soarele peste două zile?",
        "{fraction}. Adună după vremea de mâine: doar ultima zi contează pentru următoarea.",
      ],
      share: [
        "Sunt trei feluri de vreme. Pe termen lung, ce parte din zile sunt cu soare?",
        "{fraction}, nu o treime. Sunt proporțiile pe care încă o zi nu le schimbă, oricare ar fi începutul.",
      ],
      wait: [
        "Azi este soare. Câte zile trec, în medie, până la următoarea zi cu soare?",
        "{answer}. Dacă o zi din cinci are soare, ele vin în medie la cinci zile: așteptarea este 1 ÷ proporția.",
      ],
      corner: [
        "Acest cal alege doar sărituri care rămân pe tablă. Ce parte din timp stă în acest colț? Să fie 1/64?",
        "{answer}. Partea unui pătrat urmează numărul săriturilor lui. Colțul are 2, din 336 pe toată tabla.",
      ],
      home: [
        "De câte mutări are nevoie calul, în medie, ca să revină în colțul lui?",
        "{answer}, adică 336 ÷ 2. Regula vremii rezolvă într-un rând o problemă cu 64 de necunoscute.",
      ],
    },
  },
};
