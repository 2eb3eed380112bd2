/** The canvas is as large as the window allows. `--ratio` is its width over its height. */
export const STYLE = `
body { margin: 0; background: #000; }
.pacman { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto; gap: 8px 0; box-sizing: border-box;
  height: calc(100dvh - var(--notice, 0px)); padding: 10px; background: #000; color: #dedeff; font: 13px/1.35 system-ui, sans-serif; }
.pacman [hidden] { display: none; }
.pacman .stage { display: grid; place-items: center; container-type: size; touch-action: none; }
.pacman canvas { width: min(100cqw, 100cqh * var(--ratio)); }
.pacman nav { grid-area: 2 / 1 / 3 / 3; display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 6px; }
.pacman nav span { margin-right: 8px; color: #aaaacc; }
.pacman nav span:not(.human) { color: #00ffff; font-size: 17px; font-weight: bold; }
.pacman button { padding: 4px 10px; border: 1px solid #2121ff; border-radius: 6px; background: none; color: inherit;
  font: inherit; cursor: pointer; }
.pacman button:hover { border-color: #dedeff; }
.pacman button[aria-pressed='true'] { background: #2121ff; }
.pacman kbd { margin-right: 2px; color: #ffff00; font: inherit; font-weight: bold; }
.pacman aside { align-self: center; box-sizing: border-box; width: min(400px, 45vw); max-height: 100%; padding: 0 12px; overflow: auto; }
.pacman h2 { margin: 0 0 8px; color: #ffff00; font-size: 17px; }
.pacman h3 { margin: 0; font-size: 14px; }
.pacman small { margin-left: 8px; color: #aaaacc; font-size: 12px; font-weight: normal; }
.pacman section { margin-top: 10px; padding-left: 10px; border-left: 3px solid; }
.pacman dl { display: grid; grid-template-columns: 1fr auto; margin: 0; color: #dedeff; }
.pacman dt, .pacman aside p { color: #aaaacc; }
.pacman dd { margin: 0; text-align: right; font-variant-numeric: tabular-nums; }
`;
