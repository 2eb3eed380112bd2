import { COLUMNS, TICKS_PER_SECOND } from '../../../../../model/pvz/figures.js';
import { Phase } from '../../../../../model/pvz/full/Phase.js';
import type { PvzEvent } from '../../../../../model/pvz/full/PvzEvent.js';
import type { PvzSeatView } from '../../../../../model/pvz/full/PvzSeatView.js';
import { type Point, tileOf } from '../../../../../model/pvz/geometry.js';
import { Surface } from '../../../../core/realtime/canvas/Surface.js';
import type { Frame } from '../../screen/Frame.js';
import { scenerySprite } from '../art/scenery.js';
import { PanningCamera, SCREEN, VIEWPOINTS } from '../engine/PanningCamera.js';
import { Renderer } from '../engine/Renderer.js';
import { TextureCache } from '../engine/TextureCache.js';
import { showing, type Visual } from '../engine/Visual.js';
import { EffectLayer } from './EffectLayer.js';
import { cursorVisuals, gardenVisuals } from './gardenVisuals.js';
import { fogVisuals, pickupVisual } from './propVisuals.js';
import { defeat, preview, victory } from './sequences.js';
import { newcomerSprite, plantSprite } from './sprites.js';

const LOOKS_AT: Readonly<Partial<Record<Phase, number>>> = {
  [Phase.PlantMenu]: VIEWPOINTS.street,
  [Phase.Defeat]: VIEWPOINTS.house,
};

/** The garden as the camera sees it, layer upon layer. */
export class SceneCanvas {
  /** @composition */
  public readonly surface: Surface = new Surface(SCREEN.width, SCREEN.height);
  /** @composition */
  private readonly camera: PanningCamera = new PanningCamera();
  /** @composition */
  private readonly textures: TextureCache = new TextureCache();
  /** @composition */
  private readonly renderer: Renderer = new Renderer(this.camera, this.textures);
  /** @composition */
  private effects: EffectLayer = new EffectLayer();
  private phase: Phase | null = null;

  /** Outside the defence the garden's clock stands still, so the animations run on this one. */
  private secondsInPhase = 0;

  public reset(): void {
    this.effects = new EffectLayer();
    this.phase = null;
  }

  public note(event: PvzEvent, { terrain }: PvzSeatView): void {
    this.effects.note(event, terrain.rows);
  }

  /** In world units. */
  public pointOf(event: MouseEvent): Point {
    return this.camera.toWorld(this.surface.pointOf(event));
  }

  public draw(frame: Frame): void {
    const { game, seconds } = frame;
    if (game.phase !== this.phase) this.enterPhase(game);
    if (game.phase !== Phase.Defence) this.secondsInPhase += seconds;
    this.camera.frame(game.terrain);
    this.camera.panTo(LOOKS_AT[game.phase] ?? VIEWPOINTS.lawn, seconds);

    const { scale } = this.surface;
    this.textures.prepare(scale);
    const pen = this.surface.clear(scale);
    for (const visual of this.visualsOf(frame)) this.renderer.render(pen, visual);
  }

  private enterPhase({ phase, packets, roster }: PvzSeatView): void {
    this.phase = phase;
    this.secondsInPhase = 0;
    if (phase !== Phase.Defence) return;
    const zombies = roster.flatMap((type) => [newcomerSprite(type, 'walk'), newcomerSprite(type, 'eat')]);
    this.textures.preload([...zombies, ...packets.map(({ plant }) => plantSprite(plant))]);
  }

  private visualsOf(frame: Frame): Visual[] {
    const { game } = frame;
    const time = this.secondsInPhase;
    const now = game.now + time * TICKS_PER_SECOND;
    return [
      showing(scenerySprite(game.terrain), { x: COLUMNS, y: 0 }),
      ...gardenVisuals(game, game.phase === Phase.Defeat ? game.now : now),
      ...this.effects.visualsAt(now / TICKS_PER_SECOND).filter((effect) => !game.isFoggy(tileOf(effect))),
      ...(game.phase === Phase.PlantMenu ? preview(game, time) : fogVisuals(game, now)),
      ...(frame.screen === 'garden' ? cursorVisuals(frame) : []),
      ...game.pickups.map((pickup) => pickupVisual(pickup, now)),
      ...(game.phase === Phase.Victory ? victory(time) : []),
      ...(game.phase === Phase.Defeat ? defeat(game, time) : []),
    ];
  }
}
