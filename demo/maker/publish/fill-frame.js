// Alone in a frame, the game fills it. In a page with other content, it keeps its usual size.
(() => {
  const box = document.currentScript?.parentElement;
  if (!box || window.top === window) return;
  const check = () => {
    const others = [...document.body.querySelectorAll(':not(script, style, noscript)')].filter(
      (node) => !node.contains(box) && !box.contains(node),
    );
    const hasContent = others.some(
      (node) => node.textContent?.trim() || node.matches('img, lian-lian-kan'),
    );
    document.documentElement.classList.toggle('llk-fill', !hasContent);
  };
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', check);
  else check();
})();
