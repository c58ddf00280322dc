// The built-in lessons. A step is its prompt and then its takeaway.
// A name in braces stands for a number that the solver supplies.

export const course = {
  sampleSpaces: {
    title: "Sample spaces",
    summary: "List every outcome, and only then count.",
    steps: {
      nine: [
        "Two dice can total anything from 2 to 12, which is eleven totals. Is the chance of a 9 one in eleven? Find it.",
        "{fraction}. The 36 pairs are equally likely, and the totals are not: a 9 is made in four ways.",
      ],
      eleven: [
        "An 11 needs a five and a six. A 12 needs two sixes. So are they equally likely? Find the chance of an 11.",
        "{fraction}, twice that of a 12. Five then six and six then five are different outcomes, even if the dice look alike.",
      ],
      fill: [
        "Your turn, with two four-sided dice. From the first roll, work out the chance of every total. What is the chance of a 6?",
        "{fraction}. The middle totals can be reached from more first rolls than the outer ones.",
      ],
      three: [
        "Now three ordinary dice. Sketch how likely you think each total is. What is the chance of a 10?",
        "{fraction}. With each further die the shape grows rounder, and the extremes rarer.",
      ],
    },
  },
  andOrNot: {
    title: "And, or, not",
    summary: "Adding chances counts the overlap twice.",
    steps: {
      and: [
        "What is the chance that the first die shows at least 5 and the second at least 3?",
        "{fraction}. The outcomes form a rectangle, so for independent events “and” multiplies.",
      ],
      or: [
        "Now either event will do, or both. A student adds their chances, and gets certainty. What is the true chance?",
        "{fraction}. Adding counts the rectangle twice, so take it off once: P(A or B) = P(A) + P(B) − P(A and B).",
      ],
      fill: [
        "Your turn. Sort the 36 outcomes into the table. What is the chance that the first die is a 6 or the total is at least 10?",
        "{fraction}. Three cells make up “or”, and each outcome is in just one cell.",
      ],
      not: [
        "Roll three dice. Is the chance of at least one six three times that for one die?",
        "It is {answer}. “At least one” is easiest by its opposite: take the chance of no six from 1.",
      ],
    },
  },
  replacement: {
    title: "With and without replacement",
    summary: "What is drawn and kept changes the bag.",
    steps: {
      back: [
        "Draw a ball, put it back, and draw again. What is the chance that both are orange?",
        "{fraction}. The bag is the same both times, so the second fork copies the first.",
      ],
      fill: [
        "Your turn. This time the first ball stays out. Fill in the tree. What is the chance that both are orange?",
        "{fraction}. After an orange ball there is one orange fewer, and one ball fewer too.",
      ],
      mixed: [
        "Another bag, and again nothing is put back. What is the chance of one ball of each colour?",
        "{fraction}. Two paths lead there. Multiply along each, and add the two.",
      ],
      many: [
        "Take the first bag, but ten times as full, and put nothing back. What is the chance that both are orange?",
        "{answer}, almost as if the ball were put back. One draw hardly changes a large bag.",
      ],
    },
  },
  birthdays: {
    title: "The birthday problem",
    summary: "It is the pairs that count, and there are many.",
    steps: {
      mine: [
        "Your birthday is 1 January, and 22 others are in the room. What is the chance that one of them shares it?",
        "Only {answer}. Most people think of this question when they hear the next ones.",
      ],
      fill: [
        "Your turn, on a small scale. Three people were each born on one of the 7 days of the week. What is the chance that any two share a day?",
        "{fraction}. Only one path has no match, and each new person has fewer free days.",
      ],
      anyTwo: [
        "Back to the room of 23. What is the chance that any two of them share a birthday?",
        "{answer}. You are in only 22 pairs, but the room has 253.",
      ],
      fifty: [
        "And in a room of 50?",
        "{answer}. The pairs grow as the square of the people, so near certainty comes long before 365.",
      ],
    },
  },
  twoWay: {
    title: "Two-way tables and independence",
    summary: "“Given” picks a row. Independent is not the same as exclusive.",
    steps: {
      fill: [
        "Your turn. Sort the 36 outcomes into the table. Given a total of at least 9, what is the chance that the first die is a 6?",
        "{fraction}. The condition picks one row, so divide by that row’s total and not by 36.",
      ],
      turned: [
        "Turn it round. Given that the first die is a 6, what is the chance of a total of at least 9?",
        "{fraction}. The same outcomes are counted, out of another total. P(A | B) is not P(B | A).",
      ],
      independent: [
        "You learn that the first die is at least 5. What is the chance now that the total is 7?",
        "{fraction}, just as before you knew. That is what independent means.",
      ],
      exclusive: [
        "A double and a total of 7 have no outcome in common. Are they independent? Find the chance of a 7, given a double.",
        "{answer}. Events that exclude each other are far from independent: one tells you all about the other.",
      ],
    },
  },
  bayes: {
    title: "Bayes and base rates",
    summary: "A good test for a rare illness gives mostly false alarms.",
    steps: {
      rare: [
        "The test is right nine times in ten, and yours is positive. What is the chance that you are ill?",
        "Only {answer}. The well are so many that their false alarms outnumber the true ones.",
      ],
      fill: [
        "Your turn, with another illness and another test. Sort 1,000 people into the table. What share of the positives are ill?",
        "{fraction}. Split the people by illness first, then by result, and read along the row of positives.",
      ],
      common: [
        "The first test again, but in a clinic where far more of the patients are ill. What does a positive mean there?",
        "{answer}. The test is the same. Only the base rate has changed.",
      ],
      twice: [
        "Back to the rare illness. You take a second, independent test, and it is positive too. What is the chance now?",
        "{answer}. What you believed after the first test is the base rate for the second.",
      ],
    },
  },
  fairGames: {
    title: "Expected value and fair games",
    summary: "Weigh each prize by its chance.",
    steps: {
      weigh: [
        "Roll a die. A six wins 4 coins, and anything else loses 1. The prize is larger than the loss: what do you gain on average?",
        "{fraction}, a loss. Each amount counts as often as it happens. A prize of 5 would make the game fair.",
      ],
      fill: [
        "Your turn. Another game wins 2 one time in four, and otherwise loses 1. Fill in the tree for two rounds. What is the average total?",
        "{fraction}. Multiply each path’s total by its chance, and add. It is twice the average of one round.",
      ],
      evening: [
        "Play the first game twelve times, with a real die or with “Try it”. Some of you will come out ahead. What is the average result?",
        "{answer}, twelve times one game’s. An average says nothing of one evening, and all about many.",
      ],
      seldom: [
        "This game loses 1 nine times in ten, and wins 12 the other time. What do you gain on average?",
        "{answer}. A game that you usually lose can be worth playing.",
      ],
    },
  },
  longRun: {
    title: "The long run of a chain",
    summary: "The shares settle, wherever they start.",
    steps: {
      fill: [
        "Each week some customers change shops, as the table says. One starts at A. Work out the second week from the first. What is the chance of A?",
        "{answer}. It comes from those who stay at A, and those who come back from B.",
      ],
      settles: [
        "A keeps its customers better than B does. Does it get them all in the end? Find its long-run share.",
        "{answer}. There the two flows balance: as many leave A each week as come to it.",
      ],
      forgets: [
        "Suppose that every customer starts at B instead. What is A’s share in the long run?",
        "{answer} again. The chain forgets its start: only the arrows matter.",
      ],
      loyal: [
        "B improves, and now loses only a fifth of its customers each week. What is A’s long-run share?",
        "{fraction}. The shares are in the ratio of the chances of coming in.",
      ],
    },
  },
  outcomes: {
    title: "Equally likely outcomes",
    summary: "Counting works only when the outcomes are equally likely.",
    steps: {
      oneMove: [
        "The knight rolls an eight-sided die to choose its jump. What is the chance that it survives one move?",
        "{surviving} of the {rolls} equally likely jumps stay on the board, so the chance is {fraction}.",
      ],
      stories: [
        "List every story of two moves. A story ends as soon as the knight falls. How many different stories are there?",
        "There are {outcomes}: the falls on the first move, and eight more for each jump that stays on. {surviving} end on the board.",
      ],
      mistake: [
        "A student says: “{surviving} of the {outcomes} stories survive, so the chance is {surviving}/{outcomes}.” What do you think it is?",
        "It is {fraction}. A story that ends on the first move is eight times as likely as one of two moves, so the stories cannot simply be counted.",
      ],
      unfolded: [
        "Now roll the die twice whatever happens, even after a fall. How many outcomes are there?",
        "{outcomes}, all equally likely. Now counting works: {surviving}/{rolls} = {fraction}.",
      ],
      threeMoves: [
        "Use the same idea for three moves. What is the chance of surviving?",
        "{surviving} of {rolls} equally likely rolls, or {fraction}. Before you count outcomes, check that they are equally likely.",
      ],
      fill: [
        "Your turn. Toss a coin until it shows heads, but at most three times. Three of the four stories end in heads. What is the chance?",
        "{fraction}, not three in four. The short stories are the likely ones.",
      ],
    },
  },
  firstMove: {
    title: "Condition on the first move",
    summary: "Split a hard question by what happens first.",
    steps: {
      oneMove: [
        "The knight starts in a corner of the chessboard. What is the chance that it survives one move?",
        "Only {surviving} of its {rolls} jumps stay on the board: {fraction}.",
      ],
      power: [
        "One move keeps a quarter of the knights. Do three moves keep 1/4 × 1/4 × 1/4 = 1/64? Guess the chance.",
        "It is {fraction}, far more. A knight that survives the first move is no longer in the corner, so its later moves are safer.",
      ],
      afterwards: [
        "Suppose that the first move went to (1,\u00a02). Two moves remain. What is the chance of surviving them?",
        "{fraction}. By symmetry it is the same from (2,\u00a01), the only other safe first move.",
      ],
      together: [
        "Back in the corner: two first moves lead to the chance that you just found, and six lead to 0. Put them together.",
        "The chance is the average over the eight first moves: {fraction}. This is the law of total probability.",
      ],
      anywhere: [
        "The same rule works on every square. Work out the chance of surviving two moves from (1,\u00a01).",
        "{fraction}. Each step’s board is made from the one before by averaging, which is how this page finds all its numbers.",
      ],
      fill: [
        "Your turn, on a small board. Make the board for two moves from the board for one. What is the chance from (1,\u00a01)?",
        "{fraction}. Each square is the sum of the squares that it can jump to, divided by 8.",
      ],
    },
  },
  conditional: {
    title: "Conditional probability",
    summary: "Where is the knight, given that it survived? And where did it go first?",
    steps: {
      home: [
        "The knight makes two moves from the corner. What is the chance that it is back in the corner?",
        "{square}: it can go out and back in two ways, of {rolls} equally likely rolls.",
      ],
      survival: [
        "What is the chance that it is anywhere on the board after those two moves?",
        "{surviving} of the {rolls} rolls, or {answer}. The other {fallen} have fallen off.",
      ],
      given: [
        "You are told that the knight survived. Now what is the chance that it is back in the corner?",
        "{square}. Only the {surviving} surviving rolls still count: P(corner | survived) = P(corner) ÷ P(survived).",
      ],
      bayes: [
        "A knight from (1,\u00a01) survived three moves. Four first jumps were possible. What is the chance that it went first to (2,\u00a03), towards the centre?",
        "{firstMove}, not a quarter. By Bayes’ rule, each first move gets its term’s share of the sum: survival is evidence of a safe start.",
      ],
      moreEvidence: [
        "This knight survived twenty moves. Is the chance that it went first to (2,\u00a03) now close to a half? Guess it.",
        "{firstMove}, hardly more than before. After a few moves the knight has forgotten its start, so later moves add almost no evidence about the first.",
      ],
      fill: [
        "Your turn, with four coins. Given at least three heads, what is the chance that the first coin was one of them?",
        "{fraction}. As with the knight, what happened later is evidence about what happened first.",
      ],
    },
  },
  largeNumbers: {
    title: "The law of large numbers",
    summary: "One knight, ten, a million: luck is swamped, not evened out.",
    steps: {
      one: [
        "Follow a few knights for three moves, with “Roll one” or with a die. From what you see, guess the chance of surviving.",
        "It is {answer}. One knight either survives or falls, so a single run says very little.",
      ],
      ten: [
        "Ten knights were unlucky: only {estimate} of them survived. What is the chance that the eleventh survives?",
        "Still {answer}. The die has no memory: the next knight is owed nothing.",
      ],
      swamped: [
        "The same ten knights, followed by 990 more, bring the share to {estimate}. What will it approach as ever more follow?",
        "{answer}. The early bad luck need never be paid back. It just becomes a small part of a large total.",
      ],
      neighbours: [
        "Each of you gets a hundred knights of your own. Yours gave {estimate}. Will your neighbour’s give the same? Collect some estimates.",
        "The estimates scatter around {answer}. Nobody made a mistake: an estimate is itself random.",
      ],
      intervals: [
        "A hundred students each send out a hundred knights and give a 95% interval. Guess how many of their intervals cover the exact answer this time.",
        "{covering} did this time, and about 95 do on average. Each reaches about {margin} either way.",
      ],
      million: [
        "A million knights gave {estimate}. Give the exact chance to as many digits as you trust.",
        "It is {answer}. The error shrinks as 1/√N: each further digit costs a hundred times the runs.",
      ],
    },
  },
  linearity: {
    title: "Linearity of expectation",
    summary: "As many robots as squares, yet over a third of the squares are empty.",
    steps: {
      guess: [
        "There are exactly as many robots as squares. How many squares do you expect to be empty after ten steps?",
        "{answer}: over a third of the board. Robots pile up, and every pile leaves gaps elsewhere.",
      ],
      byHand: [
        "Start small. On this board, what is the chance that the corner (0,\u00a00) is empty after one step?",
        "{square}: both neighbours must go elsewhere. We may multiply their chances because the robots move independently.",
      ],
      sum: [
        "Your turn: do the same for every square. How many of the nine do you expect to be empty?",
        "{answer}, the sum of the nine chances. The squares are not independent (they cannot all be empty), but expectations add anyway.",
      ],
      crowd: [
        "Back on the chessboard: how many robots do you expect on the square (3,\u00a03) after ten steps?",
        "{square}: the sum of every robot’s chance of being there. This needs no independence either.",
      ],
      occupied: [
        "So that square expects about one robot. What is the chance that it holds any robot at all?",
        "Only {square}. An expected number is not a chance: the times with two or three robots make up for the times with none.",
      ],
      corner: [
        "You may have heard that each square is empty with chance 1/e, about 37%. What is the chance for a corner, after many steps?",
        "{square}. A corner has few ways in, and robots gather on the squares that have more.",
      ],
      byE: [
        "What does the expected number of empty squares settle at?",
        "{longRun}. That n²/e = {byE} is so near is partly luck: scattering the robots uniformly gives {scattered}, and the uneven squares push it back up.",
      ],
    },
  },
  parity: {
    title: "Parity and the long run",
    summary: "Some things settle down, and some alternate for ever.",
    steps: {
      colours: [
        "What is the chance that the knight is back in its corner after exactly three moves?",
        "{square}. Every jump changes the colour of its square, so after an odd number of moves half the board is impossible.",
      ],
      shape: [
        "This knight has survived forty moves from the corner. What is the chance that it stands on (3,\u00a03)?",
        "{square}. The survivors form a hill in the middle of the board, on squares of one colour.",
      ],
      forgetting: [
        "Start on (5,\u00a03) instead, which has the same colour. Given that it survived forty moves, what is the chance of (3,\u00a03) now?",
        "{square} again. The survivors settle into one shape, and remember nothing of their start but its colour.",
      ],
      rate: [
        "Once the shape has settled, every move keeps the same share of the survivors. Guess that share.",
        "{kept}. On a logarithmic scale, a constant share is a straight line.",
      ],
      evenCentre: [
        "Robots change colour at every step too. What is the chance that the centre is empty after twenty steps?",
        "{square}. Five robots started on the centre’s colour, and each is on the centre with chance 1/3.",
      ],
      oddCentre: [
        "And one step later?",
        "{square}. Now only the other four robots can be there. The centre swings between the two values for ever, and never settles.",
      ],
      fill: [
        "Your turn. This knight picks only jumps that stay on the board. Work out its third move. What is the chance of (2,\u00a01)?",
        "{fraction}. Every square that was possible a move ago is now impossible.",
      ],
    },
  },
  strategy: {
    title: "Chance against strategy",
    summary: "A game that B always wins, and usually loses.",
    steps: {
      odd: [
        "Count the steps between the two starts. Who wins this race if both play their best?",
        "{winner}. The starts are {distance} steps apart. With an odd distance B can never land on A, so moving first decides.",
      ],
      bestPlay: [
        "On this open board the starts are {distance} steps apart, and A still moves first. Who wins now?",
        "{winner}. It mirrors each of A’s steps, lands on A halfway, and the extra step puts it in front.",
      ],
      resist: [
        "Play as A against a perfect B, and try every dodge that you can think of. Who wins?",
        "{winner}, every time. A winning strategy has an answer to every move, so chance plays no part.",
      ],
      atRandom: [
        "Now neither thinks: each tosses a coin whenever two steps lead towards the goal. What is the chance that B wins?",
        "Only {fraction}. B must happen to reach the same halfway square as A: multiply their chances on each such square, and add.",
      ],
      oneWall: [
        "Back to best play, with one wall added near B. Who wins?",
        "{winner}. The wall makes B choose a side before A has to, and A takes the other.",
      ],
      luck: [
        "On that board, best play always loses for B. What is its chance if both move at random?",
        "{fraction}. “Who can force a win?” and “Who usually wins?” are different questions, and a chance always depends on a model of the players.",
      ],
      fill: [
        "Your turn. On a larger open board, A tosses a coin for each step, right or down. Work out its fifth step. What is the chance of (1,\u00a01)?",
        "{fraction}. B’s chances on those six squares are the same. Multiply square by square, and add: that is how often B wins.",
      ],
    },
  },
  proof: {
    title: "Passing tests is not a proof",
    summary: "A plausible shortcut, the tests that it passes, and the boards that break it.",
    steps: {
      passes: [
        "A forum post suggests a shortcut: B always steps as close to A as it can. It says “{shortcut}” here. Who really wins?",
        "{winner}, as the shortcut said. On an open board, staying close to A is indeed B’s best plan.",
      ],
      passesAgain: [
        "The post also tries this winding board, where the shortcut says “{shortcut}”. Who really wins?",
        "{winner}. That is two tests passed. Are you convinced that the shortcut is always right?",
      ],
      fork: [
        "Here the shortcut says “{shortcut}”. Look for B’s best first step. Who really wins?",
        "{winner}. B’s closer step guards one of A’s ways out, and the farther step guards both. One counterexample outweighs any number of passed tests.",
      ],
      memo: [
        "The shortcut also saves time by remembering one result for each of A’s squares. Here it says “{shortcut}”. Who really wins?",
        "{winner}. The remembered result was true with B on another square. This is a second fault, separate from the first.",
      ],
      mended: [
        "We mend the memory, so that it notes B’s square too. On this board the shortcut now says “{shortcut}”. Who really wins?",
        "{winner}. Mending the fault that you found does not prove that there is no other.",
      ],
      howOften: [
        "Suppose that we try the shortcut on many random boards with walls. Guess on what share of them it is wrong.",
        "{wrong}. A method that is usually right passes a few tests easily. Many random tests can expose it, but only a proof can clear it.",
      ],
      fill: [
        "Your turn. A method is wrong on one board in twelve. You test it on random boards until it fails, but at most three times. What is the chance that it passes all three?",
        "{answer}. A wrong method usually passes a few tests.",
      ],
    },
  },
  binomial: {
    title: "From Pascal’s triangle to the bell",
    summary: "Half heads is the likeliest result, and ever less likely.",
    steps: {
      two: [
        "Toss two coins. There can be 0, 1 or 2 heads. What is the chance of exactly one head?",
        "{fraction}, not a third. The three totals are not equally likely: two of the four sequences give one head.",
      ],
      four: [
        "Now toss four coins. Is the chance of exactly two heads still a half?",
        "No, {fraction}. The ways to get each number of heads are 1, 4, 6, 4, 1: a row of Pascal’s triangle.",
      ],
      ten: [
        "Ten coins. Sketch how likely each number of heads is. Five is the likeliest: how likely is it?",
        "{answer}. The likeliest result fails to happen three times in four.",
      ],
      hundred: [
        "Luck evens out over many tosses, people say. What is the chance of exactly 50 heads in 100?",
        "Only {answer}. The share of heads settles, but their number spreads out into a bell.",
      ],
      sixes: [
        "Roll a die twelve times, and count the sixes. You expect two. What is the chance of exactly two?",
        "{answer}. The paths are still Pascal’s, but a six is rare, so the bell leans to one side.",
      ],
      fill: [
        "Your turn. Make the row for five coins from the row for four. What is the chance of exactly two heads?",
        "{fraction}. Each chance is half of each of two in the row before: this is how Pascal’s triangle grows.",
      ],
    },
  },
  waiting: {
    title: "Waiting for a six",
    summary: "A die has no memory, so a six is never due.",
    steps: {
      two: [
        "Your turn: fill in the tree. Is the chance of a six within two rolls 1/6 + 1/6?",
        "It is {fraction}, a little less. Adding counts the double six twice. Take the chance of no six, (5/6)², from 1.",
      ],
      six: [
        "What is the chance of at least one six in six rolls?",
        "{answer}, far from certain. Each roll leaves 5/6 of those who were still waiting.",
      ],
      due: [
        "You have rolled ten times with no six, so surely one is due. What is the chance of a six in the next six rolls?",
        "{answer} again. The ten rolls change nothing: the die has no memory.",
      ],
      mean: [
        "On average, how many rolls does it take to get a six?",
        "{answer}. You roll once, and five times in six you start afresh: E = 1 + 5/6 × E.",
      ],
      median: [
        "So do most people need about that many? A whole class rolls. What share has had a six by the fourth roll?",
        "{answer}: half are done well before the mean. A few very long waits pull the mean up.",
      ],
    },
  },
  ruin: {
    title: "Gambler’s ruin",
    summary: "A small edge on each bet becomes a huge one in a long game.",
    steps: {
      fair: [
        "You have 1 coin, and bet 1 at a time on a fair toss until you have 4 or none. What is the chance that you reach 4?",
        "{fraction}, not a half. Each square is the average of its neighbours, so the chances lie on a straight line.",
      ],
      long: [
        "Start with 10 coins, and play the fair game until you have 20 or none. How many bets does that take, on average?",
        "{answer}, which is 10 × 10. A fair walk needs about d² moves to get d away.",
      ],
      edge: [
        "In roulette, red wins 18 times in 38. Betting 1 at a time, what is your chance of turning 10 chips into 20?",
        "{answer}. The house’s small edge works on every one of the many bets.",
      ],
      timid: [
        "Be careful: split the same money into 50 small chips, and aim for 100. What is your chance now?",
        "{answer}. Smaller bets mean more bets, and so more chances for the edge to tell.",
      ],
      bold: [
        "Now stake all the money on one spin. What is the chance that you double it?",
        "{answer}, the best of the three plans. In an unfair game, bet as seldom as you can.",
      ],
      fill: [
        "Your turn. The fair game to 4 again, but with only three bets. Work out each square from the row before. What is the chance from 3?",
        "{fraction}. With ever more bets, the row straightens into the line of the first step.",
      ],
    },
  },
  comingHome: {
    title: "Coming home",
    summary: "In the long run, the wait to come back is one over the share of time.",
    steps: {
      twoDays: [
        "It rains today. Your turn: work out the second day from the first. What is the chance that it is nice in two days?",
        "{fraction}. Add up over tomorrow’s weather: only the last day matters to the next.",
      ],
      share: [
        "There are three kinds of weather. In the long run, what share of the days are nice?",
        "{fraction}, not a third. These are the shares that one more day leaves unchanged, whatever the start.",
      ],
      wait: [
        "Today is nice. On average, how many days is it until the next nice day?",
        "{answer}. If one day in five is nice, nice days are five apart on average: the wait is 1 ÷ the share.",
      ],
      corner: [
        "This knight picks only among the jumps that stay on the board. What share of its time does it spend in this corner? Is it 1/64?",
        "{answer}. A square’s share follows its number of jumps. The corner has 2, of 336 on the whole board.",
      ],
      home: [
        "On average, how many moves does the knight need to get back to its corner?",
        "{answer}, which is 336 ÷ 2. The weather’s rule answers a question with 64 unknowns in one line.",
      ],
    },
  },
};
