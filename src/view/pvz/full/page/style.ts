import { MENU_COLUMNS } from './Keyboard.js';

/** Every length follows the width of the stage, so the interface keeps its place on the canvas at any size. */
export const STYLE = `
body { margin: 0; background: #16200f; }
.pvz { position: relative; width: min(100vw, (100vh - var(--notice, 0px)) * 5 / 3); margin: auto; overflow: clip; user-select: none;
  container-type: inline-size; color: #fff8e4; font-family: 'Trebuchet MS', Verdana, sans-serif; }
.pvz * { box-sizing: border-box; }
.pvz > canvas { display: block; width: 100%; }
.pvz .menus, .pvz .notices, .pvz section { position: absolute; inset: 0; font-size: 1.4cqw; pointer-events: none; }
.pvz .board, .pvz .veil { pointer-events: auto; }
.pvz h1 { margin: 0; font-size: 4em; color: #b6f06a; text-shadow: 0 0.07em 0 #1d3a10; }
.pvz h2, .pvz p { margin: 0; }
.pvz h2 { font-size: 1.5em; text-align: center; }
.pvz .row, .pvz .column, .pvz .veil { display: flex; gap: 0.8em; justify-content: center; }
.pvz .column, .pvz .veil { flex-direction: column; }
.pvz .veil { align-items: center; gap: 1.4em; background: #0c140899; }
.pvz .board { padding: 1.1em; border: 0.2em solid #3a2210; border-radius: 0.8em;
  background: linear-gradient(#7d5230, #5c3a1e); box-shadow: 0 0.2em 0.6em #0007; }

.pvz button { padding: 0; border: 0.12em solid #3a2210; border-radius: 0.5em; font: inherit; color: #2c1c0c;
  background: #f6ecc8; cursor: pointer; }
.pvz button:hover { filter: brightness(1.1); }
.pvz button:focus-visible { outline: 0.2em solid #7fd4f2; outline-offset: 0.08em; }
.pvz button[aria-pressed='true'] { background: #ffd52e; box-shadow: 0 0 0 0.16em #fff; }
.pvz button.action { padding: 0.5em 1.4em; font-size: 1.15em; font-weight: bold; background: #9be066; }
.pvz button.quiet { background: #f6ecc8; }
.pvz button.tag { padding: 0.25em 0.5em; font-size: 0.9em; }
.pvz button.terrain { display: flex; flex-direction: column; gap: 0.4em; width: 13em; padding-bottom: 0.8em; overflow: hidden; }
.pvz .terrain canvas { width: 100%; }
.pvz .terrain b { width: 100%; font-size: 1.4em; }
.pvz .terrain span { padding: 0 0.6em; font-size: 0.9em; }
.pvz .saves { max-height: 24.3em; padding: 0.4em; overflow-y: auto; justify-content: start; text-align: center; }
.pvz button.save { display: flex; gap: 2em; justify-content: space-between; padding: 0.6em 1em; }
.pvz dl { display: grid; grid-template-columns: auto auto; gap: 0.25em 1em; margin: 0 0 0 1.5em; }
.pvz dt { text-align: right; font-weight: bold; color: #ffd52e; }
.pvz dd { margin: 0; }

.pvz .packet, .pvz .gauge { position: relative; display: flex; flex-direction: column; align-items: center;
  justify-content: center; width: 4.3em; min-width: 0; height: 4.8em; overflow: hidden; }
.pvz .packet canvas, .pvz .gauge canvas { width: 3.4em; max-width: 100%; }
.pvz .packet kbd { position: absolute; top: 0; left: 0.25em; font: inherit; font-size: 0.75em; }
.pvz .packet::after { content: ''; position: absolute; inset: 0 0 auto; height: var(--wait, 0); background: #0009; }
.pvz .dear canvas { filter: grayscale(0.85); opacity: 0.6; }
.pvz .dear b { color: #c01818; }
.pvz .gauge output { font-size: 1.2em; font-weight: bold; }
.pvz .absent { display: none; }

.pvz .shop { position: absolute; inset: 0.8em auto 0.8em 0.8em; width: 44em; display: flex; flex-direction: column;
  justify-content: space-between; }
.pvz .seeds { display: grid; grid-template-columns: repeat(${MENU_COLUMNS}, 1fr); gap: 0.45em; }
.pvz .seeds .packet { width: auto; }
.pvz .card { height: 5.8em; padding: 0.4em 0.8em; border-radius: 0.5em; background: #0005; }
.pvz .card b, .pvz .card small { display: block; color: #ffd52e; }
.pvz .roster { position: absolute; top: 0.8em; right: 0.8em; width: 24.4em; padding: 0.5em; display: flex;
  flex-wrap: wrap; gap: 0.3em; justify-content: center; }
.pvz .roster h2 { width: 100%; }

.pvz .dashboard { display: flex; gap: 0.5em; align-items: start; justify-content: space-between; padding: 0.3em; }
.pvz .bank { display: flex; gap: 0.35em; min-width: 0; padding: 0.35em; }
.pvz .clock { flex: none; padding: 0.55em; }
.pvz .clock .row { gap: 0.4em; }
.pvz .waves { position: relative; margin-top: 0.9em; border-radius: 0.4em; text-align: center; line-height: 1.7;
  background: linear-gradient(90deg, #3f8f2c var(--done), #2c1c0c var(--done)); }
.pvz .waves i { position: absolute; top: -0.8em; width: 1em; height: 1.2em; margin-left: -1em; background: #ff4a3d;
  clip-path: polygon(100% 0, 100% 100%, 82% 100%, 82% 70%, 0 35%); }
.pvz .waves span { position: relative; }
.pvz .player { position: absolute; right: 0.3em; bottom: 0.3em; padding: 0.3em 0.8em; font-weight: bold; }
.pvz .banner { position: absolute; inset: 42% 0 auto; font-size: 3.2em; font-weight: bold; text-align: center;
  color: #ffe14d; paint-order: stroke; -webkit-text-stroke: 0.16em #5a1408; }

.pvz .ending .board { position: absolute; bottom: 4em; left: 50%; translate: -50%; text-align: center;
  animation: pvz-rise 2.5s; }
.pvz .notices p { position: absolute; bottom: 0.8em; left: 50%; translate: -50%; padding: 0.5em 1.2em; opacity: 0;
  border-radius: 1em; background: #000d; overflow-wrap: anywhere; animation: pvz-notice 4s; }
@keyframes pvz-rise { 0%, 70% { visibility: hidden; opacity: 0; transform: translateY(6em); } }
@keyframes pvz-notice { 0%, 85% { opacity: 1; } }
`;
