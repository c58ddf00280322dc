// The built-in lessons. A name in braces stands for a number that the solver supplies.

export const course = {
  outcomes: {
    title: "Equally likely outcomes",
    summary: "Counting works only when the outcomes are equally likely.",
    steps: {
      oneMove: {
        prompt:
          "The knight rolls an eight-sided die to choose its jump. What is the chance that it survives one move?",
        takeaway:
          "{surviving} of the {rolls} equally likely jumps stay on the board, so the chance is {fraction}.",
      },
      stories: {
        prompt:
          "List every story of two moves. A story ends as soon as the knight falls. How many different stories are there?",
        takeaway:
          "There are {outcomes}: the falls on the first move, and eight more for each jump that stays on. {surviving} end on the board.",
      },
      mistake: {
        prompt:
          "A student says: “{surviving} of the {outcomes} stories survive, so the chance is {surviving}/{outcomes}.” What do you think it is?",
        takeaway:
          "It is {fraction}. A story that ends on the first move is eight times as likely as one of two moves, so the stories cannot simply be counted.",
      },
      unfolded: {
        prompt:
          "Now roll the die twice whatever happens, even after a fall. How many outcomes are there?",
        takeaway:
          "{outcomes}, all equally likely. Now counting works: {surviving}/{rolls} = {fraction}.",
      },
      threeMoves: {
        prompt: "Use the same idea for three moves. What is the chance of surviving?",
        takeaway:
          "{surviving} of {rolls} equally likely rolls, or {fraction}. Before you count outcomes, check that they are equally likely.",
      },
    },
  },
  firstMove: {
    title: "Condition on the first move",
    summary: "Split a hard question by what happens first.",
    steps: {
      oneMove: {
        prompt:
          "The knight starts in a corner of the chessboard. What is the chance that it survives one move?",
        takeaway: "Only {surviving} of its {rolls} jumps stay on the board: {fraction}.",
      },
      power: {
        prompt:
          "One move keeps a quarter of the knights. Do three moves keep 1/4 × 1/4 × 1/4 = 1/64? Guess the chance.",
        takeaway:
          "It is {fraction}, far more. A knight that survives the first move is no longer in the corner, so its later moves are safer.",
      },
      afterwards: {
        prompt:
          "Suppose that the first move went to (1,\u00a02). Two moves remain. What is the chance of surviving them?",
        takeaway:
          "{fraction}. By symmetry it is the same from (2,\u00a01), the only other safe first move.",
      },
      together: {
        prompt:
          "Back in the corner: two first moves lead to the chance that you just found, and six lead to 0. Put them together.",
        takeaway:
          "The chance is the average over the eight first moves: {fraction}. This is the law of total probability.",
      },
      anywhere: {
        prompt:
          "The same rule works on every square. Work out the chance of surviving two moves from (1,\u00a01).",
        takeaway:
          "{fraction}. Each step’s board is made from the one before by averaging, which is how this page finds all its numbers.",
      },
    },
  },
  conditional: {
    title: "Conditional probability",
    summary: "Where is the knight, given that it survived? And where did it go first?",
    steps: {
      home: {
        prompt:
          "The knight makes two moves from the corner. What is the chance that it is back in the corner?",
        takeaway: "{square}: it can go out and back in two ways, of {rolls} equally likely rolls.",
      },
      survival: {
        prompt: "What is the chance that it is anywhere on the board after those two moves?",
        takeaway:
          "{surviving} of the {rolls} rolls, or {answer}. The other {fallen} have fallen off.",
      },
      given: {
        prompt:
          "You are told that the knight survived. Now what is the chance that it is back in the corner?",
        takeaway:
          "{square}. Only the {surviving} surviving rolls still count: P(corner | survived) = P(corner) ÷ P(survived).",
      },
      bayes: {
        prompt:
          "A knight from (1,\u00a01) survived three moves. Four first jumps were possible. What is the chance that it went first to (2,\u00a03), towards the centre?",
        takeaway:
          "{firstMove}, not a quarter. By Bayes’ rule, each first move gets its term’s share of the sum: survival is evidence of a safe start.",
      },
      moreEvidence: {
        prompt:
          "This knight survived twenty moves. Is the chance that it went first to (2,\u00a03) now close to a half? Guess it.",
        takeaway:
          "{firstMove}, hardly more than before. After a few moves the knight has forgotten its start, so later moves add almost no evidence about the first.",
      },
    },
  },
  largeNumbers: {
    title: "The law of large numbers",
    summary: "One knight, ten, a million: luck is swamped, not evened out.",
    steps: {
      one: {
        prompt:
          "Follow a few knights for three moves, with “Roll one” or with a die. From what you see, guess the chance of surviving.",
        takeaway:
          "It is {answer}. One knight either survives or falls, so a single run says very little.",
      },
      ten: {
        prompt:
          "Ten knights were unlucky: only {estimate} of them survived. What is the chance that the eleventh survives?",
        takeaway: "Still {answer}. The die has no memory: the next knight is owed nothing.",
      },
      swamped: {
        prompt:
          "The same ten knights, followed by 990 more, bring the share to {estimate}. What will it approach as ever more follow?",
        takeaway:
          "{answer}. The early bad luck need never be paid back. It just becomes a small part of a large total.",
      },
      neighbours: {
        prompt:
          "Each of you gets a hundred knights of your own. Yours gave {estimate}. Will your neighbour’s give the same? Collect some estimates.",
        takeaway:
          "The estimates scatter around {answer}. Nobody made a mistake: an estimate is itself random.",
      },
      intervals: {
        prompt:
          "A hundred students each send out a hundred knights and give a 95% interval. Guess how many of their intervals cover the exact answer this time.",
        takeaway:
          "{covering} did this time, and about 95 do on average. Each reaches about {margin} either way.",
      },
      million: {
        prompt:
          "A million knights gave {estimate}. Give the exact chance to as many digits as you trust.",
        takeaway:
          "It is {answer}. The error shrinks as 1/√N: each further digit costs a hundred times the runs.",
      },
    },
  },
  linearity: {
    title: "Linearity of expectation",
    summary: "As many robots as squares, yet over a third of the squares are empty.",
    steps: {
      guess: {
        prompt:
          "There are exactly as many robots as squares. How many squares do you expect to be empty after ten steps?",
        takeaway:
          "{answer}: over a third of the board. Robots pile up, and every pile leaves gaps elsewhere.",
      },
      byHand: {
        prompt:
          "Start small. On this board, what is the chance that the corner (0,\u00a00) is empty after one step?",
        takeaway:
          "{square}: both neighbours must go elsewhere. We may multiply their chances because the robots move independently.",
      },
      sum: {
        prompt:
          "Do the same for an edge and for the centre. How many of the nine squares do you expect to be empty?",
        takeaway:
          "{answer}, the sum of the nine chances. The squares are not independent (they cannot all be empty), but expectations add anyway.",
      },
      crowd: {
        prompt:
          "Back on the chessboard: how many robots do you expect on the square (3,\u00a03) after ten steps?",
        takeaway:
          "{square}: the sum of every robot’s chance of being there. This needs no independence either.",
      },
      occupied: {
        prompt:
          "So that square expects about one robot. What is the chance that it holds any robot at all?",
        takeaway:
          "Only {square}. An expected number is not a chance: the times with two or three robots make up for the times with none.",
      },
      corner: {
        prompt:
          "You may have heard that each square is empty with chance 1/e, about 37%. What is the chance for a corner, after many steps?",
        takeaway:
          "{square}, while the middle is well below 37%. Robots gather on squares that have more ways in.",
      },
      byE: {
        prompt: "What does the expected number of empty squares settle at?",
        takeaway:
          "{longRun}. That n²/e = {byE} is so near is partly luck: scattering the robots uniformly gives {scattered}, and the uneven squares push it back up.",
      },
    },
  },
  parity: {
    title: "Parity and the long run",
    summary: "Some things settle down, and some alternate for ever.",
    steps: {
      colours: {
        prompt:
          "What is the chance that the knight is back in its corner after exactly three moves?",
        takeaway:
          "{square}. Every jump changes the colour of its square, so after an odd number of moves half the board is impossible.",
      },
      shape: {
        prompt:
          "This knight has survived forty moves from the corner. What is the chance that it stands on (3,\u00a03)?",
        takeaway:
          "{square}. The survivors form a hill in the middle of the board, on squares of one colour.",
      },
      forgetting: {
        prompt:
          "Start on (5,\u00a03) instead, which has the same colour. Given that it survived forty moves, what is the chance of (3,\u00a03) now?",
        takeaway:
          "{square} again. The survivors settle into one shape, and remember nothing of their start but its colour.",
      },
      rate: {
        prompt:
          "Once the shape has settled, every move keeps the same share of the survivors. Guess that share.",
        takeaway: "{kept}. On a logarithmic scale, a constant share is a straight line.",
      },
      evenCentre: {
        prompt:
          "Robots change colour at every step too. What is the chance that the centre is empty after twenty steps?",
        takeaway:
          "{square}. Five robots started on the centre’s colour, and each is on the centre with chance 1/3.",
      },
      oddCentre: {
        prompt: "And one step later?",
        takeaway:
          "{square}. Now only the other four robots can be there. The centre swings between the two values for ever, and never settles.",
      },
    },
  },
  strategy: {
    title: "Chance against strategy",
    summary: "A game that B always wins, and usually loses.",
    steps: {
      odd: {
        prompt:
          "Count the steps between the two starts. Who wins this race if both play their best?",
        takeaway:
          "{winner}. The starts are {distance} steps apart. With an odd distance B can never land on A, so moving first decides.",
      },
      bestPlay: {
        prompt:
          "On this open board the starts are {distance} steps apart, and A still moves first. Who wins now?",
        takeaway:
          "{winner}. It mirrors each of A’s steps, lands on A halfway, and the extra step puts it in front.",
      },
      resist: {
        prompt:
          "Play as A against a perfect B, and try every dodge that you can think of. Who wins?",
        takeaway:
          "{winner}, every time. A winning strategy has an answer to every move, so chance plays no part.",
      },
      atRandom: {
        prompt:
          "Now neither thinks: each tosses a coin whenever two steps lead towards the goal. What is the chance that B wins?",
        takeaway:
          "Only {fraction}. B must happen to reach the same halfway square as A: multiply their chances on each such square, and add.",
      },
      oneWall: {
        prompt: "Back to best play, with one wall added near B. Who wins?",
        takeaway:
          "{winner}. The wall makes B choose a side before A has to, and A takes the other.",
      },
      luck: {
        prompt:
          "On that board, best play always loses for B. What is its chance if both move at random?",
        takeaway:
          "{fraction}. “Who can force a win?” and “Who usually wins?” are different questions, and a chance always depends on a model of the players.",
      },
    },
  },
  proof: {
    title: "Passing tests is not a proof",
    summary: "A plausible shortcut, the tests that it passes, and the boards that break it.",
    steps: {
      passes: {
        prompt:
          "A forum post suggests a shortcut: B always steps as close to A as it can. It says “{shortcut}” here. Who really wins?",
        takeaway:
          "{winner}, as the shortcut said. On an open board, staying close to A is indeed B’s best plan.",
      },
      passesAgain: {
        prompt:
          "The post also tries this winding board, where the shortcut says “{shortcut}”. Who really wins?",
        takeaway:
          "{winner}. That is two tests passed. Are you convinced that the shortcut is always right?",
      },
      fork: {
        prompt:
          "Here the shortcut says “{shortcut}”. Look for B’s best first step. Who really wins?",
        takeaway:
          "{winner}. B’s closer step guards one of A’s ways out, and the farther step guards both. One counterexample outweighs any number of passed tests.",
      },
      memo: {
        prompt:
          "The shortcut also saves time by remembering one result for each of A’s squares. Here it says “{shortcut}”. Who really wins?",
        takeaway:
          "{winner}. The remembered result was true with B on another square. This is a second fault, separate from the first.",
      },
      mended: {
        prompt:
          "We mend the memory, so that it notes B’s square too. On this board the shortcut now says “{shortcut}”. Who really wins?",
        takeaway:
          "{winner}. Mending the fault that you found does not prove that there is no other.",
      },
      howOften: {
        prompt:
          "Suppose that we try the shortcut on many random boards with walls. Guess on what share of them it is wrong.",
        takeaway:
          "{wrong}. A method that is usually right passes a few tests easily. Many random tests can expose it, but only a proof can clear it.",
      },
    },
  },
  binomial: {
    title: "From Pascal’s triangle to the bell",
    summary: "Half heads is the likeliest result, and ever less likely.",
    steps: {
      two: {
        prompt:
          "Toss two coins. The counter moves right for each head, so it ends on 0, 1 or 2. What is the chance of exactly one head?",
        takeaway:
          "{fraction}, not a third. The three totals are not equally likely: {surviving} of the {rolls} sequences give one head.",
      },
      four: {
        prompt: "Now toss four coins. Is the chance of exactly two heads still a half?",
        takeaway:
          "{surviving} of {rolls}, or {answer}. Each count is the sum of two in the row before: this is Pascal’s triangle.",
      },
      ten: {
        prompt: "Ten coins. Five heads is the likeliest result. How likely is it?",
        takeaway:
          "{surviving} of {rolls}, or {answer}. The likeliest result fails to happen three times in four.",
      },
      hundred: {
        prompt:
          "Luck evens out over many tosses, people say. What is the chance of exactly 50 heads in 100?",
        takeaway:
          "Only {answer}. The share of heads settles, but their number spreads out into a bell.",
      },
      sixes: {
        prompt:
          "Roll a die twelve times, and count the sixes. You expect two. What is the chance of exactly two?",
        takeaway:
          "{answer}. The paths are still Pascal’s, but a six is rare, so the bell leans to one side.",
      },
    },
  },
  waiting: {
    title: "Waiting for a six",
    summary: "A die has no memory, so a six is never due.",
    steps: {
      two: {
        prompt:
          "The counter reaches the flag when you roll a six. Is the chance of a six within two rolls 1/6 + 1/6?",
        takeaway:
          "It is {fraction}, a little less. Adding counts the double six twice. Take the chance of no six, (5/6)², from 1.",
      },
      six: {
        prompt: "What is the chance of at least one six in six rolls?",
        takeaway:
          "{answer}, far from certain. Each roll leaves 5/6 of those who were still waiting.",
      },
      due: {
        prompt:
          "You have rolled ten times with no six, so surely one is due. What is the chance of a six in the next six rolls?",
        takeaway:
          "{answer} again. You are on the same square as at the start: the die has no memory.",
      },
      mean: {
        prompt: "On average, how many rolls does it take to get a six?",
        takeaway:
          "{answer}. You roll once, and five times in six you start afresh: E = 1 + 5/6 × E.",
      },
      median: {
        prompt:
          "A whole class rolls until each has a six. By which roll have half of them finished?",
        takeaway: "By roll {median}, well before the mean. A few very long waits pull the mean up.",
      },
    },
  },
  ruin: {
    title: "Gambler’s ruin",
    summary: "A small edge on each bet becomes a huge one in a long game.",
    steps: {
      fair: {
        prompt:
          "You have 1 coin, and bet 1 at a time on a fair toss until you have 4 or none. What is the chance that you reach 4?",
        takeaway:
          "{fraction}, not a half. Each square is the average of its neighbours, so the chances lie on a straight line.",
      },
      long: {
        prompt:
          "Start with 10 coins, and play the fair game until you have 20 or none. How many bets does that take, on average?",
        takeaway: "{answer}, which is 10 × 10. A fair walk needs about d² moves to get d away.",
      },
      edge: {
        prompt:
          "In roulette, red wins 18 times in 38, or about 47%. Betting 1 at a time, what is your chance of turning 10 chips into 20?",
        takeaway: "{answer}. The house’s small edge works on every one of the many bets.",
      },
      timid: {
        prompt:
          "Be careful: split the same money into 50 small chips, and aim for 100. What is your chance now?",
        takeaway:
          "{answer}. Smaller bets mean more bets, and so more chances for the edge to tell.",
      },
      bold: {
        prompt: "Now stake all the money on one spin. What is the chance that you double it?",
        takeaway:
          "{answer}, the best of the three plans. In an unfair game, bet as seldom as you can.",
      },
    },
  },
  comingHome: {
    title: "Coming home",
    summary: "In the long run, the wait to come back is one over the share of time.",
    steps: {
      twoDays: {
        prompt:
          "It rains today. After rain or snow it is nice 1 time in 4, and after a nice day, never. What is the chance that it is nice in two days?",
        takeaway:
          "{fraction}. Add up over tomorrow’s weather: only the last day matters to the next.",
      },
      share: {
        prompt:
          "There are three kinds of weather. In the long run, what share of the days are nice?",
        takeaway:
          "{fraction}, not a third. These are the shares that one more day leaves unchanged, whatever the start.",
      },
      wait: {
        prompt: "Today is nice. On average, how many days is it until the next nice day?",
        takeaway:
          "{answer}. If one day in five is nice, nice days are five apart on average: the wait is 1 ÷ the share.",
      },
      corner: {
        prompt:
          "This knight picks only among the jumps that stay on the board. What share of its time does it spend in this corner? Is it 1/64?",
        takeaway:
          "{answer}. A square’s share follows its number of jumps. The corner has 2, of 336 on the whole board.",
      },
      home: {
        prompt: "On average, how many moves does the knight need to get back to its corner?",
        takeaway:
          "{answer}, which is 336 ÷ 2. The weather’s rule answers a question with 64 unknowns in one line.",
      },
    },
  },
};
