/** `JSON.stringify`, unaffected by the `Array.prototype.toJSON` that some old libraries add. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    return Array.isArray(this[key]) ? this[key] : converted;
  });
}

/** A deep copy that shares nothing with `value`. */
export function copyJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(toJson(value)) as T);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const QUOTE_LENGTH = 80;

/** The first `room.values` values in `value`: all that a quote could show, however large it is. */
function abridge(value: unknown, room: { values: number }): unknown {
  room.values--;
  if (typeof value === 'string') return value.slice(0, QUOTE_LENGTH);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as unknown[];
    const items: unknown[] = [];
    while (items.length < list.length && room.values > 0) {
      items.push(abridge(list[items.length], room));
    }
    return items;
  }
  if (value instanceof Date) return value;
  const entries: [string, unknown][] = [];
  for (const key of Object.keys(value)) {
    if (room.values <= 0) break;
    entries.push([key.slice(0, QUOTE_LENGTH), abridge(value[key as keyof object], room)]);
  }
  return Object.fromEntries(entries);
}

/** Any value, short enough to stand in an error message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    const isJson = typeof value === 'string' || typeof value === 'object';
    text = isJson ? toJson(abridge(value, { values: QUOTE_LENGTH })) : String(value);
  } catch {
    text = typeof value;
  }
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH - 3)}...` : text;
}
