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
    roulette: ["Roulette", "Can 100 bets on red double your 10 chips?"],
    chutes: ["Chutes and Ladders", "Will you finish within 20 rolls?"],
    maze: ["A king in a maze", "Does it find the flag before the hole?"],
    neverFalls: ["The knight that never falls", "Is it back in its corner after 10 moves?"],
    wraps: ["A board that wraps", "With no edges, is the walker home after 6 steps?"],
    weather: ["The weather", "It rains today. Will it be nice in 3 days?"],
    lazy: ["Lazy robots", "If they often rest, are fewer squares empty?"],
    birthdays: ["Birthdays", "Among 12 people, how many months have none?"],
  },
};
