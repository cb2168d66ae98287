// A block that is duplicated has its original's storage key, and two games must not share a save.
import type { ReactiveControllerHost } from 'lit';

interface Holder {
  key(): string | undefined;
  setKey(key: string): void;
}

/** An owner who types one key into two games means it. */
const OUR_KEY = /^auto-[\da-z]+$/;
const connected = new Set<Holder & { age: number }>();
let count = 0;

export const newKey = (): string =>
  `auto-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** Returns what to call after an edit. Of the editors with this one's key, only the first keeps it. */
export function keepKeysApart(host: ReactiveControllerHost, holder: Holder): () => void {
  const own = { ...holder, age: count++ };
  host.addController({
    hostConnected: () => connected.add(own),
    hostDisconnected: () => connected.delete(own),
  });
  return () => {
    const key = own.key() ?? '';
    if (!OUR_KEY.test(key)) return;
    const twins = [...connected].filter((each) => each.key() === key);
    for (const copy of twins.sort((a, b) => a.age - b.age).slice(1)) copy.setKey(newKey());
  };
}
