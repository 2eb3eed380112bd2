import { ContainerModule } from 'inversify';
import { MoveController } from '../../../controller/pookemon/MoveController.js';
import { PoweredMoveController } from '../../../controller/pookemon/powers/PoweredMoveController.js';
import { Chance } from '../../../model/core/Chance.js';
import type { PokemonFactory } from '../../../model/pookemon/cards/PokemonFactory.js';
import { Game } from '../../../model/pookemon/Game.js';
import { PoweredPhases } from '../../../model/pookemon/powers/phases/PoweredPhases.js';
import type { Power } from '../../../model/pookemon/powers/Power.js';
import { PoweredBoard } from '../../../model/pookemon/powers/PoweredBoard.js';
import { PoweredDealer } from '../../../model/pookemon/powers/PoweredDealer.js';
import { POWER_OBSERVER, PoweredGame } from '../../../model/pookemon/powers/PoweredGame.js';
import { READONLY_POWERS } from '../../../model/pookemon/powers/ReadonlyPowers.js';
import { EagerStrategy } from '../../../model/pookemon/powers/strategies/EagerStrategy.js';
import { POWER_STRATEGY } from '../../../model/pookemon/powers/strategies/PowerStrategy.js';
import { GAME_VIEW } from '../../../view/pookemon/GameView.js';
import { PokemonText } from '../../../view/pookemon/PokemonText.js';
import { PoweredPokemonText } from '../../../view/pookemon/powers/PoweredPokemonText.js';
import { PoweredTextView } from '../../../view/pookemon/powers/PoweredTextView.js';
import { POWERED_VIEW } from '../../../view/pookemon/powers/PoweredView.js';
import { PowerGlossary, type PowerWords } from '../../../view/pookemon/powers/PowerGlossary.js';
import { PowerNarrator } from '../../../view/pookemon/powers/PowerNarrator.js';
import { FACTORY } from './gameModule.js';

/** Is loaded after `gameModule`: `rebind` puts a class of Phase 2 in the place of the one that it extends. */
export function powersModule(
  powers: readonly Power[],
  words: Readonly<Record<string, PowerWords>>,
): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    // Model
    bind(PoweredBoard).toResolvedValue(
      (factory: PokemonFactory, chance: Chance) => new PoweredDealer(factory, chance, powers).deal(),
      [FACTORY, Chance],
    );
    bind(PoweredPhases).toSelf();
    bind(PoweredGame).toSelf();
    rebind(Game).toService(PoweredGame);
    bind(READONLY_POWERS).toService(PoweredGame);
    bind(POWER_STRATEGY).to(EagerStrategy);

    // View
    bind(PowerGlossary).toConstantValue(new PowerGlossary(powers, words));
    bind(POWER_OBSERVER).to(PowerNarrator);
    rebind(PokemonText).to(PoweredPokemonText);
    bind(POWERED_VIEW).to(PoweredTextView);
    rebind(GAME_VIEW).toService(POWERED_VIEW);

    // Controller
    rebind(MoveController).to(PoweredMoveController);
  });
}
