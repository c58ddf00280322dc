import type { Catalogue } from "../index.ts";

export const course: Catalogue["course"] = {
  sampleSpaces: {
    title: "Espaços amostrais",
    summary: "Liste todos os resultados, e só depois conte.",
    steps: {
      nine: [
        "Dois dados somam de 2 a 12: são onze totais. A probabilidade de um 9 é uma em onze? Calcule-a.",
        "{fraction}. Os 36 pares são equiprováveis, e os totais não: o 9 sai de quatro maneiras.",
      ],
      eleven: [
        "Um 11 pede um cinco e um seis. Um 12 pede dois seis. São igualmente prováveis? Ache a probabilidade do 11.",
        "{fraction}, o dobro da do 12. Cinco e seis, e seis e cinco, são resultados diferentes, mesmo com dados iguais.",
      ],
      fill: [
        "Sua vez, com dois dados de quatro faces. A partir do primeiro, calcule a probabilidade de cada total. Qual é a do 6?",
        "{fraction}. Aos totais do meio se chega de mais primeiros lançamentos do que aos das pontas.",
      ],
      three: [
        "Agora três dados comuns. Esboce a probabilidade de cada total. Qual é a probabilidade de um 10?",
        "{fraction}. A cada dado a forma fica mais redonda, e os extremos mais raros.",
      ],
    },
  },
  andOrNot: {
    title: "E, ou, não",
    summary: "Somar probabilidades conta a interseção duas vezes.",
    steps: {
      and: [
        "Qual é a probabilidade de o primeiro dado dar pelo menos 5 e o segundo pelo menos 3?",
        "{fraction}. Os resultados formam um retângulo: com eventos independentes, o “e” multiplica.",
      ],
      or: [
        "Agora basta um dos eventos, ou ambos. Um aluno soma as probabilidades e obtém a certeza. Qual é a verdadeira?",
        "{fraction}. A soma conta o retângulo duas vezes; tire-o uma: P(A ou B) = P(A) + P(B) − P(A e B).",
      ],
      fill: [
        "Sua vez. Distribua os 36 resultados na tabela. Qual é a probabilidade de o primeiro ser 6 ou a soma ser pelo menos 10?",
        "{fraction}. Três células formam o “ou”, e cada resultado está em uma só célula.",
      ],
      not: [
        "Lance três dados. A probabilidade de pelo menos um seis é o triplo da de um dado?",
        "É {answer}. “Pelo menos um” é mais fácil pelo contrário: tire de 1 a probabilidade de nenhum seis.",
      ],
    },
  },
  replacement: {
    title: "Com e sem reposição",
    summary: "O que sai e não volta muda o saco.",
    steps: {
      back: [
        "Tire uma bola, devolva-a e tire outra. Qual é a probabilidade de as duas serem laranja?",
        "{fraction}. O saco é o mesmo nas duas vezes, e o segundo nó repete o primeiro.",
      ],
      fill: [
        "Sua vez. Agora a primeira bola fica de fora. Preencha a árvore. Qual é a probabilidade de as duas serem laranja?",
        "{fraction}. Depois de uma bola laranja há uma laranja a menos, e também uma bola a menos.",
      ],
      mixed: [
        "Outro saco, de novo sem reposição. Qual é a probabilidade de sair uma bola de cada cor?",
        "{fraction}. Dois caminhos levam a isso. Multiplique ao longo de cada um e some os dois.",
      ],
      many: [
        "Volte ao primeiro saco, dez vezes mais cheio, sem reposição. Qual é a probabilidade de as duas serem laranja?",
        "{answer}, quase como se a bola voltasse. Uma retirada mal altera um saco grande.",
      ],
    },
  },
  birthdays: {
    title: "O problema dos aniversários",
    summary: "O que conta são os pares, e eles são muitos.",
    steps: {
      mine: [
        "Você faz anos em 1º de janeiro, e há mais 22 pessoas na sala. Qual é a probabilidade de alguma fazer anos no mesmo dia?",
        "Só {answer}. É nesta pergunta que quase todos pensam ao ouvir as próximas.",
      ],
      fill: [
        "Sua vez, em pequena escala. Três pessoas nasceram, cada uma, num dos 7 dias da semana. Qual é a probabilidade de duas coincidirem?",
        "{fraction}. Só um caminho não tem coincidência, e cada nova pessoa tem menos dias livres.",
      ],
      anyTwo: [
        "De volta à sala com 23. Qual é a probabilidade de duas quaisquer fazerem anos no mesmo dia?",
        "{answer}. Você está em apenas 22 pares, mas a sala tem 253.",
      ],
      fifty: [
        "E numa sala com 50?",
        "{answer}. Os pares crescem com o quadrado das pessoas, e a quase certeza chega muito antes de 365.",
      ],
    },
  },
  twoWay: {
    title: "Dupla entrada e independência",
    summary: "O “dado que” escolhe uma linha. Independente não é o mesmo que exclusivo.",
    steps: {
      fill: [
        "Sua vez. Distribua os 36 resultados na tabela. Dada uma soma de pelo menos 9, qual é a probabilidade de o primeiro ser 6?",
        "{fraction}. A condição escolhe uma linha: divida pelo total dela, e não por 36.",
      ],
      turned: [
        "Inverta. Dado que o primeiro é 6, qual é a probabilidade de uma soma de pelo menos 9?",
        "{fraction}. Contam-se os mesmos resultados, em outro total. P(A | B) não é P(B | A).",
      ],
      independent: [
        "Você fica sabendo que o primeiro dado deu pelo menos 5. Qual é agora a probabilidade de a soma ser 7?",
        "{fraction}, como antes de você saber. É isso que significa ser independente.",
      ],
      exclusive: [
        "Dois números iguais e a soma 7 nunca ocorrem juntos. São independentes? Ache a probabilidade do 7, dados dois iguais.",
        "{answer}. Eventos que se excluem estão longe de ser independentes: um diz tudo sobre o outro.",
      ],
    },
  },
  bayes: {
    title: "Bayes e a taxa de base",
    summary: "Um bom teste para uma doença rara dá sobretudo alarmes falsos.",
    steps: {
      rare: [
        "O teste acerta nove vezes em dez, e o seu deu positivo. Qual é a probabilidade de você estar doente?",
        "Só {answer}. Os sadios são tantos que os seus alarmes falsos superam os verdadeiros.",
      ],
      fill: [
        "Sua vez, com outra doença e outro teste. Distribua 1.000 pessoas na tabela. Que parte dos positivos está doente?",
        "{fraction}. Separe primeiro pela doença, depois pelo resultado, e leia a linha dos positivos.",
      ],
      common: [
        "De novo o primeiro teste, mas numa clínica com muito mais doentes. O que significa ali um positivo?",
        "{answer}. O teste é o mesmo. Só mudou a taxa de base.",
      ],
      twice: [
        "De volta à doença rara. Você faz um segundo teste, independente, e ele também dá positivo. Qual é a probabilidade agora?",
        "{answer}. O que você acreditava após o primeiro teste é a taxa de base do segundo.",
      ],
    },
  },
  fairGames: {
    title: "Valor esperado e jogos justos",
    summary: "Pese cada prêmio pela sua probabilidade.",
    steps: {
      weigh: [
        "Lance um dado. Um seis ganha 4 moedas, e o resto perde 1. O prêmio é maior que a perda: quanto você ganha em média?",
        "{fraction}, uma perda. Cada valor conta tantas vezes quantas ocorre. Com um prêmio de 5, o jogo seria justo.",
      ],
      fill: [
        "Sua vez. Outro jogo ganha 2 uma vez em quatro, e nas outras perde 1. Preencha a árvore de duas rodadas. Qual é o total médio?",
        "{fraction}. Multiplique o total de cada caminho pela sua probabilidade e some. É o dobro da média de uma rodada.",
      ],
      evening: [
        "Jogue o primeiro jogo doze vezes, com um dado de verdade ou aqui na página. Alguns sairão ganhando. Qual é o resultado médio?",
        "{answer}, doze vezes o de um jogo. A média nada diz de uma noite, e diz tudo de muitas.",
      ],
      seldom: [
        "Este jogo perde 1 nove vezes em dez, e na outra ganha 12. Quanto você ganha em média?",
        "{answer}. Um jogo que quase sempre se perde pode valer a pena.",
      ],
    },
  },
  longRun: {
    title: "O longo prazo de uma cadeia",
    summary: "As proporções se estabilizam, comecem onde começarem.",
    steps: {
      fill: [
        "A cada semana alguns clientes trocam de loja, conforme a tabela. Um começa em A. Calcule a segunda semana. Qual é a probabilidade de A?",
        "{answer}. Ela vem dos que ficam em A e dos que voltam de B.",
      ],
      settles: [
        "A retém os clientes melhor do que B. Acaba ficando com todos? Ache a sua parte no longo prazo.",
        "{answer}. Aí os dois fluxos se equilibram: saem de A tantos quantos entram.",
      ],
      forgets: [
        "Suponha que todos os clientes comecem em B. Qual é a parte de A no longo prazo?",
        "De novo {answer}. A cadeia esquece o início: só as setas importam.",
      ],
      loyal: [
        "B melhora, e agora perde só um quinto dos clientes por semana. Qual é a parte de A no longo prazo?",
        "{fraction}. As partes estão na razão das probabilidades de entrada.",
      ],
    },
  },
  outcomes: {
    title: "Casos de igual chance",
    summary: "Contar só funciona quando os resultados são equiprováveis.",
    steps: {
      oneMove: [
        "O cavalo lança um dado de oito faces para escolher o salto. Qual é a probabilidade de ele sobreviver a um lance?",
        "{surviving} dos {rolls} saltos equiprováveis ficam no tabuleiro, então a probabilidade é {fraction}.",
      ],
      stories: [
        "Liste todas as histórias de dois lances. Uma história acaba assim que o cavalo cai. Quantas histórias diferentes existem?",
        "São {outcomes}: as quedas no primeiro lance e mais oito para cada salto que fica. {surviving} terminam no tabuleiro.",
      ],
      mistake: [
        "Um aluno diz: “{surviving} das {outcomes} histórias sobrevivem, então a probabilidade é {surviving}/{outcomes}.” Quanto você acha que ela vale?",
        "Vale {fraction}. Uma história que acaba no primeiro lance é oito vezes mais provável que uma de dois lances, então não basta contar as histórias.",
      ],
      unfolded: [
        "Agora lance o dado duas vezes, aconteça o que acontecer, mesmo após uma queda. Quantos resultados existem?",
        "{outcomes}, todos equiprováveis. Agora contar funciona: {surviving}/{rolls} = {fraction}.",
      ],
      threeMoves: [
        "Use a mesma ideia para três lances. Qual é a probabilidade de sobreviver?",
        "{surviving} de {rolls} sequências equiprováveis, ou {fraction}. Antes de contar resultados, confira se eles são equiprováveis.",
      ],
      fill: [
        "Sua vez. Lance uma moeda até sair cara, no máximo três vezes. Três das quatro histórias terminam em cara. Qual é a probabilidade?",
        "{fraction}, e não três em quatro. As histórias curtas são as mais prováveis.",
      ],
    },
  },
  firstMove: {
    title: "Condicionar no 1º lance",
    summary: "Divida uma pergunta difícil conforme o que acontece primeiro.",
    steps: {
      oneMove: [
        "O cavalo parte de um canto do tabuleiro de xadrez. Qual é a probabilidade de ele sobreviver a um lance?",
        "Só {surviving} dos seus {rolls} saltos ficam no tabuleiro: {fraction}.",
      ],
      power: [
        "Um lance mantém um quarto dos cavalos. Três lances mantêm 1/4 × 1/4 × 1/4 = 1/64? Dê um palpite para a probabilidade.",
        "É {fraction}, muito mais. O cavalo que sobrevive ao primeiro lance já não está no canto, então os lances seguintes são mais seguros.",
      ],
      afterwards: [
        "Suponha que o primeiro lance foi para (1,\u00a02). Restam dois lances. Qual é a probabilidade de sobreviver a eles?",
        "{fraction}. Por simetria, é a mesma a partir de (2,\u00a01), o único outro primeiro lance seguro.",
      ],
      together: [
        "De volta ao canto: dois primeiros lances levam à probabilidade que você acabou de achar, e seis levam a 0. Junte tudo.",
        "A probabilidade é a média dos oito primeiros lances possíveis: {fraction}. Este é o teorema da probabilidade total.",
      ],
      anywhere: [
        "A mesma regra vale em todas as casas. Calcule a probabilidade de sobreviver a dois lances partindo de (1,\u00a01).",
        "{fraction}. O tabuleiro de cada passo sai do anterior por médias, e é assim que esta página acha todos os seus números.",
      ],
      fill: [
        "Sua vez, num tabuleiro pequeno. Faça o de dois lances a partir do de um. Qual é a probabilidade a partir de (1,\u00a01)?",
        "{fraction}. Cada casa é a soma das casas para onde pode saltar, dividida por 8.",
      ],
    },
  },
  conditional: {
    title: "Probabilidade condicional",
    summary: "Onde está o cavalo, dado que sobreviveu? E para onde foi primeiro?",
    steps: {
      home: [
        "O cavalo faz dois lances a partir do canto. Qual é a probabilidade de ele estar de volta ao canto?",
        "{square}: ele pode ir e voltar de duas maneiras, em {rolls} sequências equiprováveis.",
      ],
      survival: [
        "Qual é a probabilidade de ele estar em alguma casa do tabuleiro após esses dois lances?",
        "{surviving} das {rolls} sequências, ou {answer}. Os outros {fallen} caíram.",
      ],
      given: [
        "Contam a você que o cavalo sobreviveu. E agora, qual é a probabilidade de ele estar de volta ao canto?",
        "{square}. Só contam as {surviving} sequências que sobrevivem: P(canto | sobreviveu) = P(canto) ÷ P(sobreviveu).",
      ],
      bayes: [
        "Um cavalo saiu de (1,\u00a01) e sobreviveu a três lances. Havia quatro primeiros saltos possíveis. Qual é a probabilidade de ele ter ido primeiro para (2,\u00a03), rumo ao centro?",
        "{firstMove}, e não um quarto. Pelo teorema de Bayes, cada primeiro lance pesa o que sua parcela pesa na soma: sobreviver é indício de um começo seguro.",
      ],
      moreEvidence: [
        "Este cavalo sobreviveu a vinte lances. A probabilidade de ter ido primeiro para (2,\u00a03) agora está perto de um meio? Dê um palpite.",
        "{firstMove}, pouco mais que antes. Após alguns lances o cavalo esquece de onde partiu, e os lances seguintes quase nada dizem sobre o primeiro.",
      ],
      fill: [
        "Sua vez, com quatro moedas. Dadas pelo menos três caras, qual é a probabilidade de a primeira moeda ser uma delas?",
        "{fraction}. Como com o cavalo, o que veio depois é indício do que veio primeiro.",
      ],
    },
  },
  largeNumbers: {
    title: "A lei dos grandes números",
    summary: "Um cavalo, dez, um milhão: a sorte se dilui, não se compensa.",
    steps: {
      one: [
        "Acompanhe alguns cavalos por três lances, com “Lançar um” ou com um dado. Pelo que você vê, estime a probabilidade de sobreviver.",
        "É {answer}. Um cavalo ou sobrevive ou cai, então um único ensaio diz muito pouco.",
      ],
      ten: [
        "Dez cavalos tiveram azar: só {estimate} deles sobreviveram. Qual é a probabilidade de o décimo primeiro sobreviver?",
        "Ainda {answer}. O dado não tem memória: ele não deve nada ao próximo cavalo.",
      ],
      swamped: [
        "Os mesmos dez cavalos, seguidos de outros 990, levam a frequência a {estimate}. De que valor ela se aproxima com cada vez mais cavalos?",
        "{answer}. O azar do começo nunca precisa ser compensado. Ele só vira uma parte pequena de um total grande.",
      ],
      neighbours: [
        "Cada um de vocês recebe cem cavalos só seus. Os seus deram {estimate}. Os do colega ao lado vão dar o mesmo? Reúna algumas estimativas.",
        "As estimativas se espalham em torno de {answer}. Ninguém errou: a própria estimativa é aleatória.",
      ],
      intervals: [
        "Cem alunos soltam cem cavalos cada um e dão um intervalo de 95%. Dê um palpite: desta vez, quantos intervalos contêm a resposta exata?",
        "Desta vez {covering}, e em média cerca de 95. Cada um se estende cerca de {margin} para cada lado.",
      ],
      million: [
        "Um milhão de cavalos deu {estimate}. Dê a probabilidade exata com todos os algarismos em que você confia.",
        "É {answer}. O erro diminui como 1/√N: cada algarismo a mais custa cem vezes mais ensaios.",
      ],
    },
  },
  linearity: {
    title: "Linearidade da esperança",
    summary: "Tantos robôs quantas casas, e mais de um terço das casas fica vazio.",
    steps: {
      guess: [
        "Há exatamente tantos robôs quantas casas. Quantas casas você espera que estejam vazias após dez passos?",
        "{answer}: mais de um terço do tabuleiro. Os robôs se amontoam, e cada monte deixa vazios em outro lugar.",
      ],
      byHand: [
        "Comece pequeno. Neste tabuleiro, qual é a probabilidade de o canto (0,\u00a00) estar vazio após um passo?",
        "{square}: os dois vizinhos precisam ir para outro lugar. Podemos multiplicar as probabilidades porque os robôs se movem de forma independente.",
      ],
      sum: [
        "Sua vez: faça o mesmo para todas as casas. Quantas das nove você espera que estejam vazias?",
        "{answer}, a soma das nove probabilidades. As casas não são independentes (não podem estar todas vazias), mas as esperanças se somam mesmo assim.",
      ],
      crowd: [
        "De volta ao tabuleiro de xadrez: quantos robôs você espera na casa (3,\u00a03) após dez passos?",
        "{square}: a soma das probabilidades de cada robô estar ali. Isso também não exige independência.",
      ],
      occupied: [
        "Então nessa casa se espera cerca de um robô. Qual é a probabilidade de haver nela pelo menos um?",
        "Só {square}. Valor esperado não é probabilidade: as vezes com dois ou três robôs compensam as vezes sem nenhum.",
      ],
      corner: [
        "Talvez você tenha ouvido que cada casa fica vazia com probabilidade 1/e, cerca de 37%. Qual é a probabilidade para um canto, após muitos passos?",
        "{square}. Um canto tem poucas entradas, e os robôs se juntam nas casas que têm mais.",
      ],
      byE: [
        "Em que valor se estabiliza o número esperado de casas vazias?",
        "{longRun}. Que n²/e = {byE} fique tão perto é em parte sorte: espalhar os robôs uniformemente dá {scattered}, e a desigualdade entre as casas faz o valor subir de novo.",
      ],
    },
  },
  parity: {
    title: "Paridade e longo prazo",
    summary: "Algumas coisas se estabilizam, e outras alternam para sempre.",
    steps: {
      colours: [
        "Qual é a probabilidade de o cavalo estar de volta ao seu canto após exatamente três lances?",
        "{square}. Todo salto troca a cor da casa, então após um número ímpar de lances metade do tabuleiro é impossível.",
      ],
      shape: [
        "Este cavalo saiu do canto e sobreviveu a quarenta lances. Qual é a probabilidade de ele estar em (3,\u00a03)?",
        "{square}. Os sobreviventes formam um morro no meio do tabuleiro, em casas de uma só cor.",
      ],
      forgetting: [
        "Parta agora de (5,\u00a03), que tem a mesma cor. Dado que ele sobreviveu a quarenta lances, qual é a probabilidade de (3,\u00a03)?",
        "{square} de novo. Os sobreviventes se acomodam em uma mesma forma e, da casa de partida, só lembram a cor.",
      ],
      rate: [
        "Depois que a forma se estabiliza, cada lance mantém a mesma fração dos sobreviventes. Dê um palpite para essa fração.",
        "{kept}. Em escala logarítmica, uma fração constante é uma reta.",
      ],
      evenCentre: [
        "Os robôs também trocam de cor a cada passo. Qual é a probabilidade de o centro estar vazio após vinte passos?",
        "{square}. Cinco robôs partiram da cor do centro, e cada um está no centro com probabilidade 1/3.",
      ],
      oddCentre: [
        "E um passo depois?",
        "{square}. Agora só os outros quatro robôs podem estar ali. O centro oscila para sempre entre os dois valores e nunca se estabiliza.",
      ],
      fill: [
        "Sua vez. Este cavalo só escolhe saltos que ficam no tabuleiro. Calcule o terceiro lance. Qual é a probabilidade de (2,\u00a01)?",
        "{fraction}. Toda casa que era possível um lance antes é agora impossível.",
      ],
    },
  },
  strategy: {
    title: "Acaso contra estratégia",
    summary: "Um jogo que B sempre vence, e geralmente perde.",
    steps: {
      odd: [
        "Conte os passos entre as duas largadas. Quem vence esta corrida se os dois jogarem o melhor possível?",
        "{winner}. As largadas estão a {distance} passos uma da outra. Com distância ímpar B nunca pisa em A, então quem começa ganha.",
      ],
      bestPlay: [
        "Neste tabuleiro aberto as largadas estão a {distance} passos uma da outra, e A ainda começa. Quem vence agora?",
        "{winner}. Ele espelha cada passo de A, pisa em A na metade do caminho, e o passo extra o põe à frente.",
      ],
      resist: [
        "Jogue com A contra um B perfeito e tente todos os desvios que imaginar. Quem vence?",
        "{winner}, sempre. Uma estratégia vencedora tem resposta para todo lance, então o acaso não conta.",
      ],
      atRandom: [
        "Agora ninguém pensa: cada um joga uma moeda sempre que dois passos levam à meta. Qual é a probabilidade de B vencer?",
        "Só {fraction}. B precisa chegar por acaso à mesma casa que A na metade do caminho: multiplique as probabilidades dos dois em cada uma dessas casas e some.",
      ],
      oneWall: [
        "De volta ao jogo perfeito, com uma parede perto de B. Quem vence?",
        "{winner}. A parede obriga B a escolher um lado antes de A, e A vai pelo outro.",
      ],
      luck: [
        "Nesse tabuleiro, com jogo perfeito, B sempre perde. Qual é a probabilidade de ele vencer se os dois andarem ao acaso?",
        "{fraction}. “Quem pode forçar a vitória?” e “Quem costuma vencer?” são perguntas diferentes, e uma probabilidade sempre depende de um modelo dos jogadores.",
      ],
      fill: [
        "Sua vez. Num tabuleiro aberto maior, A sorteia cada passo: direita ou baixo. Calcule o quinto. Qual é a probabilidade de (1,\u00a01)?",
        "{fraction}. As de B nessas seis casas são as mesmas. Multiplique casa a casa e some: é a chance de B vencer.",
      ],
    },
  },
  proof: {
    title: "Testar não é demonstrar",
    summary: "Um atalho plausível, os testes em que ele passa e os tabuleiros que o derrubam.",
    steps: {
      passes: [
        "Uma postagem de fórum sugere um atalho: B sempre chega o mais perto possível de A. Aqui ele diz “{shortcut}”. Quem vence de verdade?",
        "{winner}, como o atalho disse. Em tabuleiro aberto, ficar perto de A é mesmo o melhor plano de B.",
      ],
      passesAgain: [
        "A postagem também testa este tabuleiro sinuoso, em que o atalho diz “{shortcut}”. Quem vence de verdade?",
        "{winner}. Já são dois acertos. Você se convenceu de que o atalho sempre acerta?",
      ],
      fork: [
        "Aqui o atalho diz “{shortcut}”. Procure o melhor primeiro passo de B. Quem vence de verdade?",
        "{winner}. O passo mais próximo guarda uma das saídas de A, e o mais distante guarda as duas. Um contraexemplo vale mais que qualquer número de acertos.",
      ],
      memo: [
        "O atalho também poupa tempo memorizando um resultado para cada casa de A. Aqui ele diz “{shortcut}”. Quem vence de verdade?",
        "{winner}. O resultado memorizado valia com B em outra casa. É uma segunda falha, distinta da primeira.",
      ],
      mended: [
        "Corrigimos a memória para que anote também a casa de B. Neste tabuleiro o atalho agora diz “{shortcut}”. Quem vence de verdade?",
        "{winner}. Corrigir a falha que você achou não prova que não haja outra.",
      ],
      howOften: [
        "Imagine que testamos o atalho em muitos tabuleiros aleatórios com paredes. Dê um palpite: em que fração deles ele erra?",
        "{wrong}. Um método que quase sempre acerta passa fácil em poucos testes. Muitos testes aleatórios podem desmascará-lo, mas só uma demonstração pode garanti-lo.",
      ],
      fill: [
        "Sua vez. Um método erra em um tabuleiro de cada doze. Você o testa ao acaso até falhar, no máximo três vezes. Qual é a probabilidade de passar nas três?",
        "{answer}. Um método errado costuma passar em poucos testes.",
      ],
    },
  },
  binomial: {
    title: "De Pascal ao sino",
    summary: "Metade de caras é o resultado mais provável, e cada vez menos provável.",
    steps: {
      two: [
        "Lance duas moedas. Podem sair 0, 1 ou 2 caras. Qual é a probabilidade de exatamente uma cara?",
        "{fraction}, e não um terço. Os três totais não são equiprováveis: duas das quatro sequências dão uma cara.",
      ],
      four: [
        "Agora lance quatro moedas. A probabilidade de exatamente duas caras ainda é um meio?",
        "Não, é {fraction}. As maneiras de obter cada número de caras são 1, 4, 6, 4, 1: uma linha do triângulo de Pascal.",
      ],
      ten: [
        "Dez moedas. Esboce a probabilidade de cada número de caras. Cinco é o mais provável: qual é a sua probabilidade?",
        "{answer}. O resultado mais provável deixa de sair três vezes em quatro.",
      ],
      hundred: [
        "Dizem que a sorte se equilibra com o tempo. Qual é a probabilidade de exatamente 50 caras em 100?",
        "Só {answer}. A proporção de caras se estabiliza, mas o número delas se espalha num sino.",
      ],
      sixes: [
        "Lance um dado doze vezes e conte os seis. Você espera dois. Qual é a probabilidade de exatamente dois?",
        "{answer}. Os caminhos ainda são os de Pascal, mas o seis é raro, e o sino pende para um lado.",
      ],
      fill: [
        "Sua vez. Faça a linha de cinco moedas a partir da de quatro. Qual é a probabilidade de exatamente duas caras?",
        "{fraction}. Cada probabilidade junta metade de duas da linha anterior: assim cresce o triângulo de Pascal.",
      ],
    },
  },
  waiting: {
    title: "À espera de um seis",
    summary: "O dado não tem memória, e o seis nunca está atrasado.",
    steps: {
      two: [
        "Sua vez: preencha a árvore. A probabilidade de um seis em até dois lançamentos é 1/6 + 1/6?",
        "É {fraction}, um pouco menos. Somar conta o duplo seis duas vezes. Tire de 1 a chance de nenhum seis, (5/6)².",
      ],
      six: [
        "Qual é a probabilidade de pelo menos um seis em seis lançamentos?",
        "{answer}, longe da certeza. Cada lançamento deixa 5/6 dos que ainda esperavam.",
      ],
      due: [
        "Você lançou dez vezes sem um seis, então ele deve estar para sair. Qual é a probabilidade de um seis nos próximos seis?",
        "De novo {answer}. Os dez lançamentos não mudam nada: o dado não tem memória.",
      ],
      mean: [
        "Em média, quantos lançamentos são precisos para sair um seis?",
        "{answer}. Você lança uma vez e, cinco vezes em seis, recomeça: E = 1 + 5/6 × E.",
      ],
      median: [
        "Então a maioria precisa de mais ou menos isso? A turma toda lança. Que parte já tirou um seis até o quarto lançamento?",
        "{answer}: metade termina bem antes da média. Poucas esperas muito longas puxam a média para cima.",
      ],
    },
  },
  ruin: {
    title: "A ruína do jogador",
    summary: "Uma pequena vantagem por aposta fica enorme num jogo longo.",
    steps: {
      fair: [
        "Você tem 1 moeda e aposta 1 por vez num jogo justo, até ter 4 ou nenhuma. Qual é a probabilidade de chegar a 4?",
        "{fraction}, e não um meio. Cada casa é a média das vizinhas, então as probabilidades formam uma reta.",
      ],
      long: [
        "Comece com 10 moedas e jogue o jogo justo até ter 20 ou nenhuma. Quantas apostas isso leva, em média?",
        "{answer}, que é 10 × 10. Um passeio justo leva cerca de d² lances para se afastar d.",
      ],
      edge: [
        "Na roleta, o vermelho ganha 18 vezes em 38. Apostando 1 por vez, qual é a chance de levar 10 fichas a 20?",
        "{answer}. A pequena vantagem da banca age em cada uma das muitas apostas.",
      ],
      timid: [
        "Seja prudente: divida o mesmo dinheiro em 50 fichas pequenas e mire em 100. Qual é a sua chance agora?",
        "{answer}. Apostas menores são mais apostas, e a vantagem pesa mais vezes.",
      ],
      bold: [
        "Agora aposte todo o dinheiro numa só rodada. Qual é a probabilidade de dobrá-lo?",
        "{answer}, o melhor dos três planos. Num jogo desfavorável, aposte o mínimo de vezes.",
      ],
      fill: [
        "Sua vez. De novo o jogo justo até 4, mas com só três apostas. Calcule cada casa pela linha anterior. Qual é a probabilidade a partir de 3?",
        "{fraction}. Com cada vez mais apostas, a linha tende à reta do primeiro passo.",
      ],
    },
  },
  comingHome: {
    title: "De volta para casa",
    summary: "A longo prazo, a espera pela volta é o inverso da fração do tempo.",
    steps: {
      twoDays: [
        "Hoje chove. Sua vez: calcule o segundo dia a partir do primeiro. Qual é a probabilidade de sol daqui a dois dias?",
        "{fraction}. Some sobre o tempo de amanhã: só o último dia importa para o seguinte.",
      ],
      share: [
        "Há três tipos de tempo. A longo prazo, que fração dos dias é de sol?",
        "{fraction}, e não um terço. São as frações que um dia a mais não muda, seja qual for o início.",
      ],
      wait: [
        "Hoje faz sol. Em média, quantos dias faltam para o próximo dia de sol?",
        "{answer}. Se um dia em cinco é de sol, eles distam cinco em média: a espera é 1 ÷ a fração.",
      ],
      corner: [
        "Este cavalo só escolhe saltos que ficam no tabuleiro. Que fração do tempo ele passa neste canto? Será 1/64?",
        "{answer}. A fração de uma casa segue o seu número de saltos. O canto tem 2, dos 336 do tabuleiro.",
      ],
      home: [
        "Em média, de quantos lances o cavalo precisa para voltar ao seu canto?",
        "{answer}, que é 336 ÷ 2. A regra do tempo resolve numa linha um problema de 64 incógnitas.",
      ],
    },
  },
};
