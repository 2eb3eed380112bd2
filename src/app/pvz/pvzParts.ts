import { ContainerModule } from 'inversify';
import { PLAYOUT } from '../../controller/core/playout/Playout.js';
import { RealTimePlayout } from '../../controller/core/realtime/RealTimePlayout.js';
import { TracingGardenFactory } from '../../controller/pvz/full/TracingGardenFactory.js';
import { GardenFactory } from '../../model/pvz/full/GardenFactory.js';
import { ExpertStrategy } from '../../model/pvz/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../model/pvz/full/strategies/RandomStrategy.js';
import { GAME_FORMAT } from '../../storage/core/GameFormat.js';
import { PvzFormat } from '../../storage/pvz/full/PvzFormat.js';
import { MANUAL } from '../../view/core/play/Manual.js';
import { NARRATOR } from '../../view/core/play/Narrator.js';
import { COMMENTATOR } from '../../view/core/realtime/Commentator.js';
import { EventLog } from '../../view/core/realtime/EventLog.js';
import { LOG_VIEW } from '../../view/core/realtime/LogView.js';
import { PvzManual } from '../../view/pvz/full/manual/PvzManual.js';
import { PvzNarrator } from '../../view/pvz/full/story/PvzNarrator.js';
import type { GameParts } from '../core/GameLauncher.js';
import { bindPvzModel } from './pvzModel.js';

/** Which class stands behind each interface when the game is Plants vs Zombies. */
export const pvzParts: GameParts = {
  module: new ContainerModule(({ bind, rebind }) => {
    // Model
    bindPvzModel(bind);

    // View
    bind(NARRATOR).to(PvzNarrator);
    bind(COMMENTATOR).to(PvzNarrator);
    bind(MANUAL).to(PvzManual);
    bind(LOG_VIEW).to(EventLog);

    // Controller
    rebind(PLAYOUT).to(RealTimePlayout);

    // Files
    bind(GAME_FORMAT).to(PvzFormat);
  }),

  // Loaded for `--explain` alone.
  tracingModule: new ContainerModule(({ rebind }) => {
    rebind(GardenFactory).to(TracingGardenFactory);
  }),

  strategies: { expert: ExpertStrategy, random: RandomStrategy },
  suggester: 'expert',
  adviser: 'expert',
  viewMembers: `seatToAct audience turn phase now terrains plantTypes terrain roster slots packets sun coins
    kills progress plots plants zombies shots pickups mowers intruder isFoggy() refusalToPick()
    refusalToBuy() refusalOfTile() name rows isNight slopeColumns cost recharge health layer isMushroom
    diesBelow armour tool wave waves flags waveAt isHugeWaveAnnounced row column soil hasGrave hasCrater
    hasIce hasLadder id type x y activity since dueAt aimX isYoung facesHouse isHypnotised isInWater body
    action ailments healthShare armourShare toughness posture isChilled isFrozen isButtered dx dy isLobbed
    value landsAt vanishesAt isRunning`,
};
