import type { Newable } from 'inversify';
import type { Command } from './Command.js';

/** Each command is loaded only when it is called, so that a game starts fast. */
export const COMMANDS: Readonly<Record<string, () => Promise<Newable<Command>>>> = {
  play: async () => (await import('../play/PlayCommand.js')).PlayCommand,
  resume: async () => (await import('../play/ResumeCommand.js')).ResumeCommand,
  replay: async () => (await import('../play/ReplayCommand.js')).ReplayCommand,
  rules: async () => (await import('../play/RulesCommand.js')).RulesCommand,
  simulate: async () => (await import('../lab/SimulateCommand.js')).SimulateCommand,
  tournament: async () => (await import('../lab/TournamentCommand.js')).TournamentCommand,
  step: async () => (await import('../steps/StepCommand.js')).StepCommand,
  workshop: async () => (await import('../workshop/WorkshopCommand.js')).WorkshopCommand,
  patterns: async () => (await import('../guide/command/PatternsCommand.js')).PatternsCommand,
  uml: async () => (await import('../uml/command/UmlCommand.js')).UmlCommand,
  soutenance: async () => (await import('../site/command/SoutenanceCommand.js')).SoutenanceCommand,
  rendu: async () => (await import('../rendu/command/RenduCommand.js')).RenduCommand,
  review: async () => (await import('../review/ReviewCommand.js')).ReviewCommand,
};
