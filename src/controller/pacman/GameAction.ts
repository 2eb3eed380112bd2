export enum GameAction {
  Up = 'up',
  Left = 'left',
  Down = 'down',
  Right = 'right',
  Start = 'start',
  NextFrame = 'next-frame',
  Pause = 'pause',
  Resume = 'resume',
  NextLevel = 'next-level',
  NewLife = 'new-life',
  NewGame = 'new-game',
}
