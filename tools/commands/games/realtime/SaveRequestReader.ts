import { inject, injectable } from 'inversify';
import * as v from 'valibot';
import { type GameLauncher, LAUNCHER } from '../../../../src/app/core/GameLauncher.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import { isSameData } from '../../../../src/model/core/plainData.js';
import { playOn } from '../../../../src/model/core/realtime/playOn.js';
import {
  REAL_TIME_GAME_FACTORY,
  type RealTimeGameFactory,
} from '../../../../src/model/core/realtime/RealTimeGameFactory.js';
import { FORMAT_VERSION, SAVE_MARK, type SaveContent } from '../../../../src/storage/core/fileContents.js';
import { FileFormats } from '../../../../src/storage/core/FileFormats.js';
import { FILE_MESSAGES, type FileMessages } from '../../../../src/storage/core/FileMessages.js';
import { mostTelling } from '../../../../src/storage/core/issues.js';
import { UserError } from '../../../../src/storage/core/UserError.js';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What a `SaveRequest` adds to a save. The rest is left to the validator of save files. */
const ENVELOPE = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ match: v.number(), revision: COUNT, ticks: COUNT, movesKept: COUNT }),
  v.transform(({ match, revision, ticks, movesKept, ...content }) => ({
    match,
    revision,
    ticks,
    movesKept,
    content,
  })),
);

type Envelope = v.InferOutput<typeof ENVELOPE>;

/** Makes a whole, valid save of what a page has posted and of what it had posted before. */
@injectable()
export class SaveRequestReader {
  public constructor(
    @inject(LAUNCHER) private readonly launcher: GameLauncher,
    @inject(FileFormats) private readonly formats: FileFormats,
    @inject(REAL_TIME_GAME_FACTORY) private readonly games: RealTimeGameFactory<GameTypes>,
    @inject(FILE_MESSAGES) private readonly messages: FileMessages,
  ) {}

  public open(body: string): Envelope {
    const envelope = v.safeParse(ENVELOPE, body);
    if (!envelope.success) throw new UserError(this.messages.otherKind('save', null));
    return envelope.output;
  }

  public complete(envelope: Envelope, players: readonly string[], known: SaveContent | null): SaveContent {
    const { ticks, movesKept, content } = envelope;
    const knownMoves = known?.moves ?? [];
    if (movesKept > knownMoves.length) throw new UserError(this.messages.cutShort);

    const labels = { format: SAVE_MARK, version: FORMAT_VERSION, game: this.launcher.name, players };
    const posted = this.validate({ first: known?.first, current: known?.current, ...content, ...labels });
    const save = { ...posted, moves: [...knownMoves.slice(0, movesKept), ...posted.moves] };
    if (known === null || 'current' in content) return save;
    return { ...save, current: this.positionAt(ticks, save, known) };
  }

  private validate(data: object): SaveContent {
    const result = v.safeParse(this.formats.saveFile(), data, { abortEarly: true });
    if (result.success) return result.output;
    const { message, keys } = mostTelling(result.issues);
    throw new UserError(`${keys.join('.')}: ${message}`);
  }

  /** From the known position, or from the start if a rewind has undone it. */
  private positionAt(ticks: number, save: SaveContent, known: SaveContent): GameTypes['snapshot'] {
    const { seed, rules, settings, moves } = save;
    const game = this.games.create({ seed, seats: 1, rules, settings });
    game.restore(known.current);
    const played = known.moves.length;
    const nextTick = moves[played]?.turn ?? ticks;
    const isOnTheWay = nextTick >= game.ticks && isSameData(moves.slice(0, played), known.moves);
    if (!isOnTheWay) game.restore(known.first);

    const toPlay = isOnTheWay ? moves.slice(played) : moves;
    const sinceLastTick = toPlay.slice(playOn(game, toPlay, ticks));
    for (const { move } of sinceLastTick) game.play(move);
    return game.snapshot();
  }
}
