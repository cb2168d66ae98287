// WordPress filters an Author's block attributes as HTML, and misreads one that ends in a
// backslash. Numeric entities pass through unchanged, and the plugin's PHP decodes them.
const { decodeEntities } = window.wp.htmlEntities;

const encode = (text) => text.replace(/[&<>\\]/g, (character) => `&#0${character.charCodeAt(0)};`);

function mapValues(settings, convert) {
  const entries = Object.entries(settings);
  return Object.fromEntries(entries.map(([name, value]) => [name, convert(String(value))]));
}

export const toStored = (settings) => mapValues(settings, encode);
export const fromStored = (stored) => mapValues(stored, decodeEntities);
