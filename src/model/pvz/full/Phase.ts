/** The names of the phases, in the order in which a game meets them. */
export enum Phase {
  TerrainMenu = 'terrain-menu',
  PlantMenu = 'plant-menu',
  Defence = 'defence',
  Victory = 'victory',
  Defeat = 'defeat',
}
