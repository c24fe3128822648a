/**
 * Svelte redraws whatever reads a new object, so the parts that have not changed keep their old
 * ones.
 */

type Parts = Record<string, unknown>;

/** `fresh`, with each part that equals the same part of `old` replaced by it. Both are JSON. */
export function reuseUnchanged<Value extends object>(old: object, fresh: Value): Value {
  const [before, after] = [old as Parts, fresh as Parts];
  const copy = (Array.isArray(fresh) ? [] : {}) as Parts;
  for (const name of Object.keys(after)) copy[name] = kept(before[name], after[name]);
  return copy as Value;
}

function kept(old: unknown, fresh: unknown): unknown {
  if (!(old instanceof Object && fresh instanceof Object)) return fresh;
  if (Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  const [before, after] = [old as Parts, reuseUnchanged(old, fresh) as Parts];
  const [were, are] = [Object.keys(before), Object.keys(after)];
  const same = (name: string, n: number) => name === were[n] && after[name] === before[name];
  return are.length === were.length && are.every(same) ? old : after;
}
