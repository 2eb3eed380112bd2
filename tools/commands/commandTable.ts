import type { Newable } from 'inversify';
import type { Command } from './cli/Command.js';

/** Each command is loaded only when it is called, so that a game starts fast. */
export const COMMANDS: Readonly<Record<string, () => Promise<Newable<Command>>>> = {
  play: async () => (await import('./games/play/PlayCommand.js')).PlayCommand,
  resume: async () => (await import('./games/play/ResumeCommand.js')).ResumeCommand,
  replay: async () => (await import('./games/play/ReplayCommand.js')).ReplayCommand,
  rules: async () => (await import('./games/play/RulesCommand.js')).RulesCommand,
  simulate: async () => (await import('./games/lab/SimulateCommand.js')).SimulateCommand,
  tournament: async () => (await import('./games/lab/TournamentCommand.js')).TournamentCommand,
  step: async () => (await import('./step/StepCommand.js')).StepCommand,
  workshop: async () => (await import('./workshop/WorkshopCommand.js')).WorkshopCommand,
  patterns: async () => (await import('./patterns/PatternsCommand.js')).PatternsCommand,
  check: async () => (await import('./check/CheckCommand.js')).CheckCommand,
  uml: async () => (await import('./uml/UmlCommand.js')).UmlCommand,
  soutenance: async () => (await import('./soutenance/SoutenanceCommand.js')).SoutenanceCommand,
  rendu: async () => (await import('./rendu/command/RenduCommand.js')).RenduCommand,
  review: async () => (await import('./review/ReviewCommand.js')).ReviewCommand,
};
