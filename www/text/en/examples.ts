export const examples = {
  title: "Examples",
  topics: {
    dice: "Coins and dice",
    games: "Games of chance",
    boards: "Other boards",
    more: "Chains and crowds",
  },
  weatherStates: "Rain,Nice,Snow",
  list: {
    coins: ["Ten coin tosses", "How likely are exactly 5 heads?"],
    twoDice: ["Two dice", "How likely is a total of 7?"],
    six: ["Waiting for a six", "Will one come within 4 rolls?"],
    ruin: ["Gambler’s ruin", "With 3 coins and a poor game, will you get to 6?"],
    roulette: ["Roulette", "Betting on red, will you double your 10 chips?"],
    chutes: ["Chutes and Ladders", "How many rolls does a game take?"],
    maze: ["A king in a maze", "Does it find the flag before the hole?"],
    neverFalls: ["The knight that never falls", "How long until it is back in its corner?"],
    wraps: ["A board that wraps", "With no edges, is the walker home after 6 steps?"],
    weather: ["The weather", "It rains today. Will it be nice in 3 days?"],
    lazy: ["Lazy robots", "If they often rest, are fewer squares empty?"],
    birthdays: ["Birthdays", "Among 12 people, how many months have none?"],
  },
};
