// The package's API, described in docs/api.md. Every export is a promise. Each game's own types are in
// src/app/<game>/api.ts, which users import as `pookemon/<game>`.

// To create, observe and simulate the package's games.
export type { Entrant, GameKit, GameOptions } from './tools/commands/games/api/GameKit.js';
export { loadGame } from './tools/commands/games/api/loadGame.js';
export type { GameResult } from './src/model/core/GameResult.js';
export { Match } from './src/model/core/Match.js';
export type { ReadonlyGame } from './src/model/core/ReadonlyGame.js';
export { type Audience, SPECTATOR } from './src/model/core/Audience.js';
export type { Seat } from './src/model/core/Seat.js';
export type { Observer } from './src/patterns/observer/Observer.js';
export type { SimulationReport } from './tools/commands/games/lab/reports/SimulationReport.js';

// To write a strategy.
export type { Decision, GameStrategy, Situation } from './src/model/core/GameStrategy.js';
export { lowest } from './src/model/core/lists.js';
export { Random } from './src/model/core/Random.js';

// To write a game: its model...
export type { GameEvent } from './src/model/core/GameEvent.js';
export type { GameTypes } from './src/model/core/GameTypes.js';
export type { Machinery } from './src/model/core/Machinery.js';
export { PlainMachinery } from './src/model/core/PlainMachinery.js';
export type { SeatView } from './src/model/core/SeatView.js';
export { SecretFilter } from './src/model/core/SecretFilter.js';
export type { Setup } from './src/model/core/Setup.js';
export type { TurnBasedGame } from './src/model/core/TurnBasedGame.js';
export { EventPublisher } from './src/patterns/observer/EventPublisher.js';
export type { Subject } from './src/patterns/observer/Subject.js';
export type { State } from './src/patterns/state/State.js';
export type { StateMachine } from './src/patterns/state/StateMachine.js';

// ...its view, its controller, and what joins them.
export type { OwnGame, Validators } from './tools/commands/games/scripts/ownGame/OwnGame.js';
export type { GameFormat } from './src/storage/core/GameFormat.js';
export { endWith, misread, type MoveReader, type Reading } from './src/controller/core/play/MoveReader.js';
export type { Words } from './src/controller/core/words/Words.js';
export type { Language } from './src/view/core/Language.js';
export type { Cast } from './src/view/core/play/Cast.js';
export type { BoardForm } from './src/view/core/play/BoardPainter.js';
export type { Glossary } from './src/view/core/play/Manual.js';
export { SimpleView } from './src/view/core/play/SimpleView.js';
