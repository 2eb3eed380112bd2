import type { CommandMessages } from './CommandMessages.js';

export const english: CommandMessages = {
  summaries: {
    play: 'Plays a game.',
    resume: 'Goes on with a game: by default, the latest unfinished one.',
    replay: 'Shows a game again: by default, the latest.',
    rules: 'Shows the rules, variants, strategies and scenarios.',
  },
  options: {
    game: 'The game whose save is wanted: its name, or the path of your own.',
    seed: 'The seed of chance: the same seed gives the same game.',
    rules: 'The variants of the rules (see pookemon rules).',
    players: "Who plays at each seat: human, a strategy, or a strategy's file.",
    config: 'A file of settings. Options win over it.',
    scenario: 'The position to start from: a file, or a supplied scenario.',
    save: 'The file to save the game in.',
    explain: 'Shows the design patterns at work, line by line.',
    sequence: 'Writes the last complete turn as a PlantUML sequence diagram.',
  },
  headings: {
    moves: 'What to type',
    variants: 'Variants (--rules)',
    strategies: 'Strategies (--players)',
    settings: 'Settings',
    scenarios: 'Scenarios (--scenario)',
  },
};
