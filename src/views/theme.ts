import { css } from 'lit';

const darkColours = css`
  color-scheme: dark;
  --background: var(--llk-background, #171d21);
  --text: var(--llk-text, #eef2f1);
  --accent: var(--llk-accent, #ffb44d);
  --accent-text: var(--llk-accent-text, #2b1a00);
  --board: var(--llk-board, radial-gradient(circle at 50% 30%, #1f5049, #133330));
`;

export const themeStyles = css`
  .frame {
    color-scheme: light;
    --background: var(--llk-background, #fbf7ee);
    --text: var(--llk-text, #24302e);
    --accent: var(--llk-accent, #c5431c);
    --accent-text: var(--llk-accent-text, #fff);
    --board: var(--llk-board, radial-gradient(circle at 50% 30%, #3d9180, #25695e));
    --radius: var(--llk-radius, 18px);
    --raised: color-mix(in srgb, var(--text) 10%, var(--background));
    --muted: color-mix(in srgb, var(--text) 76%, var(--background));
  }
  .dark {
    ${darkColours}
  }
  @media (prefers-color-scheme: dark) {
    .auto {
      ${darkColours}
    }
  }
`;
