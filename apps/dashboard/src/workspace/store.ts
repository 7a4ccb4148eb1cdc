import { useSyncExternalStore } from "react";

/** A value that outlives every page, and is replaced whole. */
export class Store<State> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  set(state: State): void {
    this.state = state;
    for (const notify of this.listeners) notify();
  }

  readonly subscribe = (notify: () => void): (() => void) => {
    this.listeners.add(notify);
    return () => this.listeners.delete(notify);
  };
}

export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, () => store.state);
}
