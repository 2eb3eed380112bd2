import * as v from 'valibot';
import type { Schema } from '../../../../src/storage/core/Schemas.js';

/** An argument of the API, once validated. The error names it. */
export function checked<Value>(name: string, schema: Schema<Value>, value: unknown): Value {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${[name, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`);
}
