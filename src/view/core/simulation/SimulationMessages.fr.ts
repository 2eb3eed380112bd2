import { frenchCount } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { SimulationMessages } from './SimulationMessages.js';

export const french: SimulationMessages = {
  summaries: {
    simulate: 'Fait jouer des stratégies entre elles, et compte.',
    tournament: 'Oppose chaque stratégie à toutes les autres, et les classe.',
  },
  options: {
    games: 'Le nombre de parties (1000 par défaut).',
    gamesPerPair: 'Le nombre de parties de chaque paire (1000 par défaut).',
    seed: 'La graine dont dérive celle de chaque partie (1 par défaut).',
    players: "Qui joue à chaque place : une stratégie, ou le fichier d'une stratégie.",
    entrants: 'Les stratégies, ou leurs fichiers (par défaut, toutes celles du jeu).',
    workers: "Le nombre de fils d'exécution (par défaut, un par cœur si le calcul est long).",
    events: 'Écrit tous les événements dans ce fichier, en JSON Lines.',
    json: 'Écrit le résultat en JSON.',
  },
  wins: 'Victoires',
  rate: 'Taux',
  interval: 'Intervalle à 95 %',
  draws: 'Matchs nuls',
  losses: 'Défaites',
  edgeTitle: 'Avantage de celui qui commence',
  means: 'Moyennes par partie',
  gamesToWatch: 'Graines de parties à revoir',
  crossTable: 'Victoires de chaque ligne contre chaque colonne',
  seedWord: 'GRAINE',
  tooFewEntrants: 'Un tournoi demande au moins deux stratégies : --players a,b,c',
  notAnEventFile:
    "ce fichier existe, et n'est pas un fichier d'événements. Il n'est pas écrasé : choisissez un autre nom.",
  title: (game, games, seed) => `${game} · ${frenchCount(games, 'partie')}, graine ${seed}`,
  range: (from, to) => `${from} à ${to}`,
  edge: (points, interval, share) =>
    `${points} ${/^\D*[01],/.test(points) ? 'point' : 'points'} (${interval}) : ${share} des victoires.`,
  length: (measure) => `Durée des parties (${measure.toLowerCase()})`,
  shortest: (length) => `La plus courte (${length})`,
  longest: (length) => `La plus longue (${length})`,
  firstSetback: (number) => `La première que le joueur ${number} ne gagne pas`,
  speed: (gamesPerSecond) => `Parties par seconde : ${gamesPerSecond}`,
  timeLeft: (time) => `encore ${time}`,
  interrupted: (finished, planned) => `Interrompu après ${frenchCount(finished, 'partie')} sur ${planned}.`,
  repeatedEntrant: (player) => `--players nomme deux fois « ${excerpt(player)} ».`,
};
