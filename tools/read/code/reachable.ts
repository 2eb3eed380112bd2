/** These items, then all that they lead to, however far: the nearest first. */
export function reachable<Item>(starts: Iterable<Item>, next: (item: Item) => readonly Item[]): Set<Item> {
  const found = new Set(starts);
  // A set's loop also visits what is added during it.
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
