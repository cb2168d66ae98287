import { settings } from './scripts/settings.mjs';

const hyphenate = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const attributes = settings.map(({ name, description, type, values, accepts, ...tags }) => ({
  name: hyphenate(name),
  fieldName: name,
  description,
  type: { text: type },
  default: tags.default,
  ...(values && { values: values.split(', ') }),
  ...(accepts && { accepts }),
}));

const fields = settings.map(({ name, description, type }) => ({
  kind: 'field',
  name,
  description,
  type: { text: name === 'lang' ? type : `${type} | undefined` },
}));

/** Adds the settings, and describes the element as the built module exports it. */
const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const element = manifest.modules
      .flatMap((module) => module.declarations)
      .find((it) => it.tagName);
    element.attributes = attributes;
    element.superclass = { name: 'LitElement', package: 'lit' };
    const documented = element.members.filter((it) => it.description && !/^[#_]/.test(it.name));
    element.members = [...documented, ...fields];
    const path = 'dist/index.js';
    const declaration = { name: element.name, module: path };
    const exports = [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ];
    manifest.modules = [{ kind: 'javascript-module', path, declarations: [element], exports }];
  },
};

export default { globs: ['src/lian-lian-kan.ts'], packagejson: false, plugins: [asPublished] };
