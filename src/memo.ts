/** Calls `make` again only when an argument differs from the last call's. */
export function memo<Inputs extends unknown[], Result>(
  make: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last!.inputs[index])) {
      last = { inputs, result: make(...inputs) };
    }
    return last.result;
  };
}

/** Returns the object that it was given last, for as long as each new one has the same fields. */
export function keeper<Fields extends object>(): (fields: Fields) => Fields {
  let kept: Fields | undefined;
  return (fields) => {
    const names = Object.keys({ ...kept, ...fields }) as (keyof Fields)[];
    if (!kept || names.some((name) => fields[name] !== kept![name])) kept = fields;
    return kept;
  };
}
