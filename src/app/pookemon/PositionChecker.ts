import { inject, injectable } from 'inversify';
import { HAND_SIZE, HEALTH, STALEMATE_TURNS } from '../../model/pookemon/figures.js';
import { POKEMON_NAMES } from '../../model/pookemon/names.js';
import { Phase } from '../../model/pookemon/Phase.js';
import type { PlayerDraft, PokemonDraft, Scenario } from '../../model/pookemon/Scenario.js';
import { LANGUAGE, type Language } from '../../view/core/Language.js';
import { POSITION_MESSAGES, type PositionMessages } from '../../view/pookemon/files/PositionMessages.js';

/** Finds what makes a well-formed position impossible. Each method returns the reason, or `null`. */
@injectable()
export class PositionChecker {
  private readonly messages: PositionMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    this.messages = POSITION_MESSAGES[language];
  }

  public faultOfPokemon({ health = 0, maxHealth = HEALTH.max }: PokemonDraft): string | null {
    return health > maxHealth ? this.messages.healthAboveMaximum(health, maxHealth) : null;
  }

  public faultOfPlayer(player: PlayerDraft): string | null {
    const { hand = [], deck = [], discard = [] } = player;
    if (hand.length > HAND_SIZE) return this.messages.handTooLarge(hand.length, HAND_SIZE);
    if (this.survivors(player).some(({ health }) => health === 0)) return this.messages.knockedOutInPlay;
    if (discard.some(({ health = 0 }) => health > 0)) return this.messages.aliveInDiscard;
    return [...hand, ...deck].some(({ attacksMade = 0 }) => attacksMade > 0)
      ? this.messages.attackedOffField
      : null;
  }

  public faultOfPosition(position: Scenario): string | null {
    const cards = position.players.flatMap((player) => [
      ...this.survivors(player),
      ...(player.discard ?? []),
    ]);
    if (cards.length > POKEMON_NAMES.length)
      return this.messages.tooManyPokemon(cards.length, POKEMON_NAMES.length);
    const names = cards.flatMap(({ name }) => name ?? []);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    return repeated === undefined ? this.faultOfMoment(position) : this.messages.repeatedName(repeated);
  }

  private faultOfMoment({
    players,
    phase = Phase.Draw,
    turn = 1,
    lastEliminationTurn,
  }: Scenario): string | null {
    if ((phase === Phase.Deal || phase === Phase.Opening) !== (turn === 0))
      return this.messages.openingIsTurnZero;
    const quietTurns = turn - (lastEliminationTurn ?? turn);
    if (quietTurns < 0) return this.messages.eliminationInFuture;
    const loser = players.findIndex((player) => this.survivors(player).length === 0);
    if (phase !== Phase.GameOver) return loser === -1 ? null : this.messages.noPokemon(loser + 1);
    return loser !== -1 || quietTurns >= STALEMATE_TURNS ? null : this.messages.notOver;
  }

  private survivors({ field = [], hand = [], deck = [] }: PlayerDraft): PokemonDraft[] {
    return [...field.filter((draft) => draft !== null), ...hand, ...deck];
  }
}
