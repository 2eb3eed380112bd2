import type { GameObject } from './GameObject.js';

/**
 * Some objects of the scene, oldest first, for a quick look-up. Every change makes a new list, so a blast can
 * go through the members while it destroys them.
 */
export class Group<Member extends GameObject> {
  /** @aggregation */
  private list: readonly Member[] = [];

  public get members(): readonly Member[] {
    return this.list;
  }

  public add(member: Member): void {
    const younger = this.list.findIndex(({ id }) => id > member.id);
    this.list = this.list.toSpliced(younger === -1 ? this.list.length : younger, 0, member);
  }

  public remove(member: Member): void {
    this.list = this.list.filter((other) => other !== member);
  }

  public withId(id: number | null): Member | undefined {
    return this.list.find((member) => member.id === id);
  }
}
