import manifest from '../../custom-elements.json' with { type: 'json' };

const element = manifest.modules
  .flatMap((module) => module.declarations)
  .find((declaration) => declaration.tagName === 'lian-lian-kan');

export const { attributes, cssProperties, events } = element;
