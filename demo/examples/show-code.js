// Prints the example's own markup beside it, so that the code on show is the code that runs.

/** @param {HTMLElement} example */
function codeOf(example) {
  const markup = example.innerHTML.replace(/^\n|\s+$/g, '');
  const indent = ' '.repeat(markup.search(/\S/));
  return markup
    .replace(new RegExp(`^${indent}`, 'gm'), '')
    .replace(/(src|href)="\.\.\//g, '$1="')
    .replace(/="([^"']*&quot;[^"']*)"/g, (_, json) => `='${json.replaceAll('&quot;', '"')}'`)
    .replaceAll('=""', '');
}

const example = /** @type {HTMLElement} */ (document.getElementById('example'));
const code = document.createElement('pre');
Object.assign(code, { id: 'code', tabIndex: 0, translate: false, textContent: codeOf(example) });
example.after(code);
