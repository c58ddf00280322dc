import type { Catalogue } from "../index.ts";

export const examples: Catalogue["examples"] = {
  title: "Exemplos",
  topics: {
    dice: "Moedas e dados",
    games: "Jogos de azar",
    boards: "Outros tabuleiros",
    more: "Cadeias e multidões",
  },
  weatherStates: "Chuva,Sol,Neve",
  list: {
    coins: ["Dez moedas", "Qual é a chance de exatamente 5 caras?"],
    twoDice: ["Dois dados", "Qual é a chance de somarem 7?"],
    six: ["À espera de um seis", "Ele sai em até 4 lançamentos?"],
    ruin: ["A ruína do jogador", "Com 3 moedas num jogo ruim, você chega a 6?"],
    roulette: ["Roleta", "100 apostas no vermelho dobram suas 10 fichas?"],
    chutes: ["Cobras e escadas", "Você termina em até 20 lançamentos?"],
    maze: ["Um rei no labirinto", "Ele acha a bandeira antes do buraco?"],
    neverFalls: ["O cavalo que nunca cai", "Ele está de volta ao canto após 10 lances?"],
    wraps: ["Um tabuleiro sem bordas", "O andarilho está em casa após 6 passos?"],
    weather: ["O tempo", "Hoje chove. Fará sol daqui a 3 dias?"],
    lazy: ["Robôs preguiçosos", "Se descansam muito, há menos casas vazias?"],
    birthdays: ["Aniversários", "Entre 12 pessoas, quantos meses ficam sem aniversário?"],
  },
};
