// A classic script can import nothing from a disk, or from a host that sends no CORS header. So what
// it needs later is more classic scripts, beside it.

// Known only while the script first runs.
const { src, nonce } = document.currentScript as HTMLScriptElement;
const loading = new Map<string, Promise<unknown>>();
let policy: { createScriptURL(address: string): unknown } | undefined;
try {
  const rules = { createScriptURL: (address: string) => address };
  policy = Reflect.get(window, 'trustedTypes')?.createPolicy('lian-lian-kan', rules);
} catch {
  // The page allows no policy of ours, and may not insist on one.
}

/** Runs a script once, unless it fails. Gives what that has left as its element's `exports`. */
export function loadBeside(path: string): Promise<unknown> {
  if (loading.has(path)) return loading.get(path)!;
  const script = document.createElement('script');
  // Our query is our version, and so theirs.
  const address = new URL(path + new URL(src).search, src).href;
  const trusted = policy?.createScriptURL(address) ?? address;
  const loaded = new Promise((onload, onerror) => {
    Object.assign(script, { nonce, async: false, onload, onerror, src: trusted });
    document.head.append(script);
  });
  loaded.catch(() => loading.delete(path));
  loading.set(
    path,
    loaded.then(() => Reflect.get(script, 'exports')),
  );
  return loading.get(path)!;
}
