import { ContainerModule } from 'inversify';
import { PLAYOUT } from '../../controller/core/playout/Playout.js';
import { TurnBasedPlayout } from '../../controller/core/playout/TurnBasedPlayout.js';
import { MACHINERY } from '../../model/core/Machinery.js';
import { PlainMachinery } from '../../model/core/PlainMachinery.js';
import { PLAY_VIEW } from '../../view/core/play/PlayView.js';
import { TextPlayView } from '../../view/core/play/TextPlayView.js';
import { PROMPT_VIEW } from '../../view/core/prompt/PromptView.js';
import { TextPromptView } from '../../view/core/prompt/TextPromptView.js';
import { REPLAY_VIEW } from '../../view/core/replay/ReplayView.js';
import { TextReplayView } from '../../view/core/replay/TextReplayView.js';

/** Which class stands behind each interface that all games share. */
export const coreModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(MACHINERY).to(PlainMachinery);
  bind(PLAYOUT).to(TurnBasedPlayout);
  bind(PLAY_VIEW).to(TextPlayView);
  bind(PROMPT_VIEW).to(TextPromptView);
  bind(REPLAY_VIEW).to(TextReplayView);
});
