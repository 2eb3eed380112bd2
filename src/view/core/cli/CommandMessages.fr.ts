import type { CommandMessages } from './CommandMessages.js';

export const french: CommandMessages = {
  summaries: {
    play: 'Joue une partie.',
    resume: 'Reprend une partie : par défaut, la dernière inachevée.',
    replay: 'Rediffuse une partie : par défaut, la dernière.',
    rules: 'Affiche les règles, variantes, stratégies et scénarios.',
  },
  options: {
    game: "Le jeu dont on cherche la partie : son nom, ou le chemin d'un jeu à vous.",
    seed: 'La graine du hasard : la même graine donne la même partie.',
    rules: 'Les variantes des règles (voir pookemon rules).',
    players: "Qui joue à chaque place : human, une stratégie, ou le fichier d'une stratégie.",
    config: "Un fichier de réglages. Les options l'emportent sur lui.",
    scenario: 'La position de départ : un fichier, ou un scénario fourni.',
    save: 'Le fichier où sauvegarder la partie.',
    explain: 'Montre le travail des patrons de conception, ligne à ligne.',
    sequence: 'Écrit le dernier tour complet en diagramme de séquence PlantUML.',
  },
  headings: {
    moves: 'Commandes',
    variants: 'Variantes (--rules)',
    strategies: 'Stratégies (--players)',
    settings: 'Réglages',
    scenarios: 'Scénarios (--scenario)',
  },
};
