import type { Newable } from 'inversify';
import type { Command } from './core/cli/Command.js';

/** Each command is loaded only when it is called, so that a game starts fast. */
export const COMMANDS: Readonly<Record<string, () => Promise<Newable<Command>>>> = {
  play: async () => (await import('./commands/PlayCommand.js')).PlayCommand,
  resume: async () => (await import('./commands/ResumeCommand.js')).ResumeCommand,
  replay: async () => (await import('./commands/ReplayCommand.js')).ReplayCommand,
  rules: async () => (await import('./commands/RulesCommand.js')).RulesCommand,
  simulate: async () => (await import('./commands/simulate/SimulateCommand.js')).SimulateCommand,
  tournament: async () => (await import('./commands/simulate/TournamentCommand.js')).TournamentCommand,
  step: async () => (await import('./commands/step/StepCommand.js')).StepCommand,
  patterns: async () => (await import('./commands/patterns/PatternsCommand.js')).PatternsCommand,
  uml: async () => (await import('./commands/uml/UmlCommand.js')).UmlCommand,
  soutenance: async () => (await import('./commands/soutenance/SoutenanceCommand.js')).SoutenanceCommand,
  rendu: async () => (await import('./commands/rendu/RenduCommand.js')).RenduCommand,
};
