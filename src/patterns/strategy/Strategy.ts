/**
 * @pattern Strategy Strategy
 * One way of deciding, which can be exchanged for another without a change to whoever asks.
 */
export interface Strategy<Situation, Choice> {
  decide(situation: Situation): Choice;
}
