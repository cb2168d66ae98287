// The few controls that a class needs. They are no forms, since a sandboxed frame submits none.

const CSS = [
  ':host{display:block;max-width:100%}:host([slot]){width:320px}',
  '*{box-sizing:border-box}[hidden]{display:none!important}',
  'section{display:grid;grid-template-columns:minmax(0,1fr);gap:8px;text-align:start}',
  'h2{margin:0 0 6px;font-size:24px;line-height:1.2;text-align:center}',
  'h2,p,button{overflow-wrap:anywhere}p:empty{position:absolute}',
  'label,p{display:block;margin:0;font-size:14px}label{margin-bottom:-4px}label,.ask{font-weight:700}',
  'input,textarea,button{min-height:44px;border-radius:12px;font:inherit;font-size:16px}',
  'input,textarea{width:100%;padding:8px 10px;border:1px solid;background:none;color:inherit;',
  'resize:none;-webkit-user-select:text;user-select:text}',
  'textarea{min-height:64px;field-sizing:content;max-height:120px}',
  'div{display:flex;gap:8px}',
  // What is slotted into the game inherits its colours.
  'button{flex:1;padding:0 12px;border:2px solid transparent;font-weight:700;cursor:pointer;',
  'background:var(--accent);color:var(--accent-text)}',
  '.quiet,.remove{border:1px solid;background:none;color:inherit}',
  '.remove{flex:0 0 44px;padding:0;border:0;font-size:22px;font-weight:400}',
  '.bar{align-items:center;padding:0 12px;background:#24475c;color:#fff;font:14px system-ui,sans-serif}',
  '.bar b{flex:1;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}',
  '.bar button{flex:none;min-height:32px;padding:0;background:none;color:inherit;font:inherit;text-decoration:underline}',
  ':focus-visible{outline:2px solid;outline-offset:-2px}section button:focus-visible{outline-offset:-6px}',
].join('');

export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  // Firefox before 119 has no such property.
  const { role }: { role?: string | null } = properties;
  if (role) element.setAttribute('role', role);
  element.append(...children);
  return element;
}

export const button = (text: string, onclick: () => void, className = ''): HTMLButtonElement =>
  make('button', { type: 'button', dir: 'auto', onclick, className }, text);

function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** For the page that `node` is in. A content policy allows these. */
export function addStyles(node: Node, css: string): void {
  const root = node.getRootNode() as Document;
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheetOf(css)];
}

/** An element that the page's styles do not reach. */
export function panel(...children: Node[]): HTMLElement {
  const place = make('div', {});
  const root = place.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheetOf(CSS)];
  root.append(...children);
  // The page cannot see that these keys are typed into a field, and may take them as its own.
  place.onkeydown = (event) => event.key === 'Tab' || event.stopPropagation();
  return place;
}
