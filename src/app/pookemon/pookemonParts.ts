import { ContainerModule } from 'inversify';
import { MOVE_READER } from '../../controller/core/play/MoveReader.js';
import { PookemonMoveReader } from '../../controller/pookemon/PookemonMoveReader.js';
import { POOKEMON_WORDS } from '../../controller/pookemon/PookemonWords.js';
import { GAME_FACTORY } from '../../model/core/GameFactory.js';
import { AttackPhase } from '../../model/pookemon/phases/AttackPhase.js';
import { DealPhase } from '../../model/pookemon/phases/DealPhase.js';
import { DrawPhase } from '../../model/pookemon/phases/DrawPhase.js';
import { EndOfTurnPhase } from '../../model/pookemon/phases/EndOfTurnPhase.js';
import { GameOverPhase } from '../../model/pookemon/phases/GameOverPhase.js';
import { OpeningPhase } from '../../model/pookemon/phases/OpeningPhase.js';
import { PlacementPhase } from '../../model/pookemon/phases/PlacementPhase.js';
import { TURN_PHASE } from '../../model/pookemon/phases/TurnPhase.js';
import { POKEMON_FACTORY } from '../../model/pookemon/PokemonFactory.js';
import { PookemonGameFactory } from '../../model/pookemon/PookemonGameFactory.js';
import { PickingPhase } from '../../model/pookemon/powers/PickingPhase.js';
import { PowersPhase } from '../../model/pookemon/powers/PowersPhase.js';
import { RandomPokemonFactory } from '../../model/pookemon/RandomPokemonFactory.js';
import { ClassicStrategy } from '../../model/pookemon/strategies/ClassicStrategy.js';
import { ExpertStrategy } from '../../model/pookemon/strategies/expert/ExpertStrategy.js';
import { TUNED_WEIGHTS, WEIGHTS } from '../../model/pookemon/strategies/expert/Weights.js';
import { RandomStrategy } from '../../model/pookemon/strategies/RandomStrategy.js';
import { BOARD_PAINTER } from '../../view/core/play/BoardPainter.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { PROMPTER } from '../../view/core/play/Prompter.js';
import { CardText } from '../../view/pookemon/board/CardText.js';
import { PookemonBoardPainter } from '../../view/pookemon/board/PookemonBoardPainter.js';
import { PookemonManual } from '../../view/pookemon/manual/PookemonManual.js';
import { PookemonPrompter } from '../../view/pookemon/prompt/PookemonPrompter.js';
import { PookemonNarrator } from '../../view/pookemon/story/PookemonNarrator.js';
import { Tracer } from '../core/explain/Tracer.js';
import { GAME_FORMAT } from '../core/files/GameFormat.js';
import type { GameParts } from '../core/games/GameLauncher.js';
import { PookemonFormat } from './PookemonFormat.js';
import { TracingPokemonFactory } from './TracingPokemonFactory.js';

const PHASES = [
  DealPhase,
  OpeningPhase,
  DrawPhase,
  PlacementPhase,
  PowersPhase,
  PickingPhase,
  AttackPhase,
  EndOfTurnPhase,
  GameOverPhase,
];

/** Which class stands behind each interface when the game is POOkemon. */
export const pookemonParts: GameParts = {
  module: new ContainerModule(({ bind }) => {
    // Model
    bind(GAME_FACTORY).to(PookemonGameFactory);
    bind(POKEMON_FACTORY).to(RandomPokemonFactory);
    for (const phase of PHASES) bind(TURN_PHASE).to(phase);
    bind(WEIGHTS).toConstantValue(TUNED_WEIGHTS);

    // View
    bind(BOARD_PAINTER).to(PookemonBoardPainter);
    bind(NARRATOR).to(PookemonNarrator);
    bind(PROMPTER).to(PookemonPrompter);
    bind(MANUAL).to(PookemonManual);

    // Controller
    bind(MOVE_READER).to(PookemonMoveReader);
    bind(POOKEMON_WORDS).toConstantValue({
      endTurn: ['fin', 'end'],
      power: ['p', 'pouvoir', 'power'],
      noMore: ['ok'],
    });

    // Files
    bind(GAME_FORMAT).to(PookemonFormat);
  }),

  tracingModule: new ContainerModule(({ onActivation }) => {
    onActivation(
      POKEMON_FACTORY,
      (context, factory) => new TracingPokemonFactory(factory, context.get(Tracer), context.get(CardText)),
    );
  }),

  strategies: { classic: ClassicStrategy, random: RandomStrategy, expert: ExpertStrategy },
  suggester: 'classic',
  adviser: 'expert',
};
