import { z } from "zod";
import { EXPLANATIONS, mentions, ROLE_WORDS, type Role, wordsOf } from "./vocabulary.ts";

interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
  default?: unknown;
  anyOf?: Schema[];
  $ref?: string;
}

function lenient<Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> {
  return type.optional().catch(undefined as never);
}

/** A harness may send anything as a schema. What is malformed counts as left out. */
const schemaShape: z.ZodType<Schema> = z.lazy(() =>
  z
    .object({
      type: lenient(z.union([z.string(), z.array(z.string())])),
      description: lenient(z.string()),
      properties: lenient(z.record(z.string(), schemaShape)),
      required: lenient(z.array(z.string())),
      items: lenient(schemaShape),
      enum: lenient(z.array(z.unknown())),
      default: z.unknown().optional(),
      anyOf: lenient(z.array(schemaShape)),
      $ref: lenient(z.string()),
    })
    .catch({}),
);

/** A place for one value. A number in `path` is the only item of a list. */
interface Field {
  path: (string | 0)[];
  name: string;
  schema: Schema;
  required: boolean;
}

export interface Fit {
  arguments: Record<string, unknown>;
  score: number;
  /** Every role was told by its argument's name. */
  byName: boolean;
}

const BY_NAME = 4;
const BY_DESCRIPTION = 1;

function typeOf(schema: Schema): string {
  const types = [schema.type, ...(schema.anyOf ?? []).map(({ type }) => type)].flat();
  if (schema.$ref) return "unknown";
  // Gemini spells types in capitals.
  return (types.find((type) => type && type !== "null") ?? (schema.properties ? "object" : "string")).toLowerCase();
}

function fieldsOf(schema: Schema, path: Field["path"], name: string, required: boolean): Field[] {
  const type = typeOf(schema);
  if (type === "array" && schema.items) {
    return fieldsOf({ description: schema.description, ...schema.items }, [...path, 0], name, required);
  }
  if (type !== "object") return [{ path, name, schema, required }];
  return Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
    fieldsOf(inner, [...path, key], key, required && Boolean(schema.required?.includes(key))),
  );
}

function scoreOf({ name, schema }: Field, role: Role): number {
  const words = ROLE_WORDS[role];
  const named = wordsOf(name).filter((word) => mentions(word, words)).length / Math.max(wordsOf(name).length, 1);
  const described = mentions((schema.description ?? "").slice(0, 80), words);
  return (named > 0 ? BY_NAME + named : 0) + (described ? BY_DESCRIPTION : 0);
}

/** A value for a required argument that no role fills, where one is sure to do no harm. */
function fillerFor({ name, schema }: Field, verbs: ReadonlySet<string>): unknown {
  if (schema.default !== undefined) return schema.default;
  if (schema.enum) return schema.enum.find((option) => mentions(String(option), verbs));
  if ([schema.type].flat().includes("null") || schema.anyOf?.some(({ type }) => type === "null")) return null;
  if (typeOf(schema) === "boolean") return false;
  return typeOf(schema) === "string" && mentions(name, EXPLANATIONS) ? "As the user asked." : undefined;
}

function* assignments(roles: Role[], fields: Field[]): Generator<Field[]> {
  if (roles.length === 0) return yield [];
  for (const field of fields) {
    const others = fields.filter((other) => other !== field);
    for (const rest of assignments(roles.slice(1), others)) yield [field, ...rest];
  }
}

function place(target: unknown, [step, ...rest]: Field["path"], value: unknown): unknown {
  if (step === undefined) return value;
  if (step === 0)
    return Array.isArray(value) && rest.length === 0
      ? value
      : [place((target as unknown[] | undefined)?.[0], rest, value)];
  const object = (target ?? {}) as Record<string, unknown>;
  return { ...object, [step]: place(object[step], rest, value) };
}

function templateFor(role: Role, { path, name }: Field): unknown {
  // A list called `commands` holds command lines; one called `command` or `argv` holds the words of one.
  const argv = role === "command" && path.at(-1) === 0 && !/(command|cmd|script|line)s$/i.test(name);
  return argv ? ["bash", "-c", "{{command}}"] : `{{${role}}}`;
}

/** The one best way to put these roles into a tool's arguments. A tie is no answer: a wrong guess is a wrong verdict. */
export function fitArguments(parameters: unknown, roles: Role[], verbs: ReadonlySet<string>): Fit | undefined {
  const fields = fieldsOf(schemaShape.parse(parameters), [], "", true);
  const texts = fields.filter(({ schema, path }) => typeOf(schema) === "string" && !schema.enum && path.length > 0);
  const fits = [...assignments(roles, texts.slice(0, 16))].flatMap((chosen): Fit[] => {
    const scores = chosen.map((field, index) => scoreOf(field, roles[index] as Role));
    const unexplained = chosen.filter((_field, index) => scores[index] === 0);
    // One role may be told by elimination, where a required argument is left for it.
    if (unexplained.length > 1 || unexplained.some((field) => !field.required || fillerFor(field, verbs))) return [];
    const fillers = fields
      .filter((field) => field.required && !chosen.includes(field))
      .map((field) => [field, fillerFor(field, verbs)] as const);
    if (fillers.some(([, value]) => value === undefined)) return [];
    const values = [
      ...chosen.map((field, index) => [field, templateFor(roles[index] as Role, field)] as const),
      ...fillers,
    ];
    return [
      {
        arguments: values.reduce<unknown>(
          (built, [{ path }, value]) => place(built, path, value),
          {},
        ) as Fit["arguments"],
        score: scores.reduce((sum, score) => sum + score, 0),
        byName: scores.every((score) => score >= BY_NAME),
      },
    ];
  });
  return soleBest(fits);
}

export function soleBest<Candidate extends { score: number }>(candidates: Candidate[]): Candidate | undefined {
  const [best, second] = candidates.toSorted((a, b) => b.score - a.score);
  return best?.score === second?.score ? undefined : best;
}
