declare module 'virtual:game-scripts' {
  /** The text of the game's script and of each pack, by its path under dist. */
  const scripts: Record<string, string>;
  export default scripts;
}
