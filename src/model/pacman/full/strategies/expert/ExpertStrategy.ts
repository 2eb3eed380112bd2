import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../../core/GameStrategy.js';
import { itemAt, lowest } from '../../../../core/lists.js';
import { COMPASS } from '../../../maze/Direction.js';
import type { Move } from '../../Move.js';
import type { PacManTypes } from '../../PacManTypes.js';
import { SAFE_DEPTH, CorridorSearch, type Outlook } from './CorridorSearch.js';

type Way = Readonly<{ move: Extract<Move, { kind: 'steer' }>; outlook: Outlook }>;

/** The lead, in tiles, that he wants over every ghost; and the least that he accepts when no way gives it. */
const MARGIN = { wary: 1.8, cornered: 0.4 } as const;

/** Turning back must gain this many tiles, or he would dither between two equal meals. */
const TURNING_BACK = 1.5;

/** Keeps the ways along which he can run the furthest, then the one with the best food, then the one away from ghosts. */
@injectable()
export class ExpertStrategy implements GameStrategy<PacManTypes> {
  public decide({ view: { board }, moves, random }: Situation<PacManTypes>): Decision<PacManTypes> {
    const turns = moves.filter((move) => move.kind === 'steer');
    if (turns.length < 2) return { move: itemAt(moves, 0), reason: { kind: 'only-move' } };

    const { pacMan, maze, layout } = board;
    const search = new CorridorSearch(board);
    const back = COMPASS[pacMan.direction].opposite;
    const lookWith = (margin: number): Way[] =>
      turns.map((move) => ({ move, outlook: search.look(move.direction, margin) }));
    const wary = lookWith(MARGIN.wary);
    const ways = wary.some(({ outlook }) => outlook.depth === SAFE_DEPTH) ? wary : lookWith(MARGIN.cornered);
    const costOf = ({ move, outlook }: Way): number =>
      outlook.cost + (move.direction === back ? TURNING_BACK : 0);
    const leadOf = ({ move }: Way): number =>
      search.stepsBeforeGhosts(layout.corridors.cellAt(maze.neighbour(pacMan.tile, move.direction)));
    const safest = lowest(ways, ({ outlook }) => -outlook.depth);
    const bestFed = lowest(safest, costOf);
    const { move, outlook } = random.pick(lowest(bestFed, (way) => -leadOf(way)));
    if (ways !== wary || outlook.cost === Infinity) return { move, reason: { kind: 'flee' } };
    return { move, reason: { kind: outlook.isHunt ? 'hunt' : 'eat' } };
  }
}
