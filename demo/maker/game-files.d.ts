declare module 'virtual:game-files' {
  /** Loads the text of the game's script and of each pack and skin, by its path under dist. */
  export const files: Record<string, () => Promise<{ default: string }>>;
  /** The names of the game's events. */
  export const events: string[];
  /** The bundle of demo/published/runtime.ts. */
  export const runtime: string;
}
