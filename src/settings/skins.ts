/** Declarations by the name of a part. Those of `root` are for the element itself. */
type Skin = Record<string, Record<string, string>>;

export const SKINS = {
  candy: {
    root: {
      '--llk-background': '#fff0f6',
      '--llk-text': '#4d1033',
      '--llk-accent': '#c2186b',
      '--llk-accent-text': '#fff',
      '--llk-board': 'linear-gradient(160deg, #ffb3d1, #c9b3ff)',
      '--llk-tile': 'linear-gradient(#fff, #fff3f8)',
      '--llk-tile-text': '#4d1033',
      '--llk-selected': '#b8f5dc',
      '--llk-link': '#c2186b',
      '--llk-radius': '28px',
      '--llk-font': "ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif",
    },
    tile: { 'border-radius': '25%' },
    score: { color: '#c2186b' },
  },
  midnight: {
    root: {
      '--llk-background': '#0f0d2b',
      '--llk-text': '#eeecff',
      '--llk-accent': '#5ff2e0',
      '--llk-accent-text': '#062b27',
      '--llk-board': 'radial-gradient(circle at 50% 0, #4632a8, #17124a 75%)',
      '--llk-tile': '#ece9ff',
      '--llk-tile-text': '#17124a',
      '--llk-selected': '#5ff2e0',
      '--llk-link': '#ff6ad5',
      '--llk-radius': '12px',
    },
    score: { color: '#5ff2e0', 'text-shadow': '0 0 12px #5ff2e080' },
    hinted: { filter: 'drop-shadow(0 0 6px #ff6ad5)' },
  },
  paper: {
    root: {
      '--llk-background': '#faf6ea',
      '--llk-text': '#26211a',
      '--llk-accent': '#a3261b',
      '--llk-accent-text': '#fff',
      '--llk-board': 'repeating-linear-gradient(45deg, #e2d8c0 0 6px, #dcd1b7 6px 12px)',
      '--llk-tile': '#fffef9',
      '--llk-tile-text': '#26211a',
      '--llk-selected': '#ffe08a',
      '--llk-link': '#a3261b',
      '--llk-radius': '3px',
      '--llk-font': "Georgia, 'Times New Roman', serif",
    },
    tile: { border: '1px solid #26211a' },
    status: { 'font-style': 'italic' },
  },
} satisfies Record<string, Skin>;

export type SkinName = keyof typeof SKINS;

export function cssRule(selector: string, declarations: Record<string, string>): string {
  const lines = Object.entries(declarations).map(([name, value]) => `  ${name}: ${value};\n`);
  return `${selector} {\n${lines.join('')}}\n`;
}

/** A skin as CSS, for the element's own sheet or for a page's. */
export function skinCss(name: SkinName, root: string, part: (name: string) => string): string {
  return Object.entries<Skin[string]>(SKINS[name])
    .map(([at, declarations]) => cssRule(at === 'root' ? root : part(at), declarations))
    .join('');
}
