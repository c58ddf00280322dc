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
    roulette: ["Roleta", "Apostando no vermelho, você dobra suas 10 fichas?"],
    chutes: ["Cobras e escadas", "Quantos lançamentos dura uma partida?"],
    maze: ["Um rei no labirinto", "Ele acha a bandeira antes do buraco?"],
    neverFalls: ["O cavalo que nunca cai", "Quanto tempo até ele voltar ao canto?"],
    wraps: ["Um tabuleiro sem bordas", "O andarilho está em casa após 6 passos?"],
    weather: ["O tempo", "Hoje chove. Fará sol daqui a 3 dias?"],
    lazy: ["Robôs preguiçosos", "Se descansam muito, há menos casas vazias?"],
    birthdays: ["Aniversários", "Entre 12 pessoas, quantos meses ficam sem aniversário?"],
  },
};
