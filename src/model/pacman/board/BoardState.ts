export enum BoardState {
  Initial = 'initial',
  Started = 'started',
  LevelOver = 'level-over',
  LifeOver = 'life-over',
  GameOver = 'game-over',
}
