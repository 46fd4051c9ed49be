/** Tells listeners of things as they happen. What lasts is a signal instead. */
export class Events<Event = void> {
  readonly #listeners = new Set<(event: Event) => void>();

  /** Listens until the result is called. */
  listen(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tell(event: Event): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
