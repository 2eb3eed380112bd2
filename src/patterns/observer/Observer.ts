/**
 * @pattern Observer Observer
 * Is told what happens, by a subject that knows nothing else about it.
 */
export interface Observer<Event> {
  update(event: Event): void;
}
