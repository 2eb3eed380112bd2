import { afterAll, expect, jest, test } from '@jest/globals';
import { FIVE_WORLDS } from '../../../../../src/model/pvz/full/fiveWorlds.js';
import { Surface } from '../../../../../src/view/core/realtime/canvas/Surface.js';
import { PanningCamera, VIEWPOINTS } from '../../../../../src/view/pvz/full/canvas/engine/PanningCamera.js';
import type { Pen } from '../../../../../src/view/pvz/full/canvas/engine/paint.js';
import { Renderer } from '../../../../../src/view/pvz/full/canvas/engine/Renderer.js';
import { TextureCache } from '../../../../../src/view/pvz/full/canvas/engine/TextureCache.js';
import { BARE, zombieSprite } from '../../../../../src/view/pvz/full/canvas/garden/sprites.js';

// There is no canvas here, so a texture is painted on nothing.
const picture = jest.spyOn(Surface, 'picture').mockReturnValue({} as HTMLCanvasElement);
class StillMatrix {
  translate = () => this;
  rotateSelf = () => this;
  scaleSelf = () => this;
}
Object.assign(globalThis, { DOMMatrix: StillMatrix });
afterAll(() => {
  picture.mockRestore();
  Reflect.deleteProperty(globalThis, 'DOMMatrix');
});

const walker = () => zombieSprite('normal', { ...BARE, gait: 'walk' });

test('a hundred zombies share the twelve textures of their walk', () => {
  const cache = new TextureCache();
  const textures = Array.from({ length: 100 }, (_, id) => cache.textureOf(walker(), id / 25));
  expect(new Set(textures).size).toBe(12);
});

test('a preloaded texture is not painted again when it is needed', () => {
  const cache = new TextureCache();
  picture.mockClear();
  cache.preload([walker()]);
  for (let frame = 0; frame < 20; frame++) cache.prepare(1);
  expect(picture).toHaveBeenCalledTimes(12);
  cache.textureOf(walker(), 0.5);
  expect(picture).toHaveBeenCalledTimes(12);
});

test.each([
  ['sprite', ['sprite']],
  ['self-drawn', ['self']],
  ['both', ['sprite', 'self']],
] as const)('the render mode %s draws %j', (mode, expected) => {
  const drawn: string[] = [];
  const pen = new Proxy(
    {},
    { get: (_, method) => () => method === 'drawImage' && drawn.push('sprite') },
  ) as Pen;
  const visual = { mode, x: 0, y: 0, sprite: walker(), rounds: 0, draw: () => void drawn.push('self') };
  new Renderer(new PanningCamera(), new TextureCache()).render(pen, visual);
  expect(drawn).toEqual(expected);
});

test.each(FIVE_WORLDS.terrains.all)(
  'on $name, a unit is 128 pixels, and a pixel leads back to its place',
  (terrain) => {
    const camera = new PanningCamera();
    camera.frame(terrain);
    camera.panTo(VIEWPOINTS.street, 10);
    const near = camera.toScreen({ x: 2.5, y: 1.5 });
    const far = camera.toScreen({ x: 3.5, y: 2.5 });
    expect(near.x).toBe(64);
    expect(far.x).toBe(192);
    expect(far.y - near.y).toBeCloseTo(terrain.name === 'roof' ? 115.2 : 128);
    expect(camera.toWorld(near)).toEqual({ x: 2.5, y: expect.closeTo(1.5) });
  },
);
