import { inject, injectable } from 'inversify';
import type { ReadonlyCard } from '../../model/uno/cards/ReadonlyCard.js';
import type { CardChoice } from '../../model/uno/players/Player.js';
import { TEXT_CONSOLE, type TextConsole } from '../../view/core/TextConsole.js';
import { GAME_VIEW, type GameView } from '../../view/uno/GameView.js';
import { PlayerLeft } from './PlayerLeft.js';

/** Reads what the human types, until it means something. */
@injectable()
export class AnswerReader {
  public constructor(
    @inject(TEXT_CONSOLE) private readonly input: TextConsole,
    @inject(GAME_VIEW) private readonly view: GameView,
  ) {}

  /** One of these, by its number from 1. */
  public async readChoice<Item>(items: readonly Item[]): Promise<Item> {
    let item = this.numbered(items, await this.readLine());
    while (item === undefined) {
      this.view.showWrongNumber(items.length);
      item = this.numbered(items, await this.readLine());
    }
    return item;
  }

  /** A card by its number, perhaps followed by « uno ». `null` for an empty line. */
  public async readCard(cards: readonly ReadonlyCard[]): Promise<CardChoice | null> {
    for (let line = await this.readLine(); line !== ''; line = await this.readLine()) {
      const callsUno = line.endsWith('uno');
      const card = this.numbered(cards, callsUno ? line.replace(/\s*uno$/, '') : line);
      if (card !== undefined) return { card, callsUno };
      this.view.showWrongNumber(cards.length);
    }
    return null;
  }

  public close(): void {
    this.input.close();
  }

  private numbered<Item>(items: readonly Item[], typed: string): Item | undefined {
    return /^\d+$/.test(typed) ? items[Number(typed) - 1] : undefined;
  }

  private async readLine(): Promise<string> {
    const line = (await this.input.readLine())?.trim().toLowerCase();
    if (line === undefined || line === 'quitter') throw new PlayerLeft();
    return line;
  }
}
