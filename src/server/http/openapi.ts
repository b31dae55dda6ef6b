import * as z from "zod/mini";
import { ERROR_STATUS } from "../../contract/errors.ts";
import { file, type Access, eventStream, type Route } from "../../contract/route.ts";
import { routes } from "../../contract/routes.ts";

const ACCESS: Record<Access, string> = {
  public: "Open to anyone.",
  visitor: "Open to anyone. A request with no cookie gets a guest's.",
  player: "Needs the cookie of a guest or an account.",
  account: "Needs the cookie of an account.",
  host: "Needs the cookie of a host.",
};

const ERROR = {
  type: "object",
  required: ["status", "code", "message"],
  properties: {
    status: { const: "error" },
    code: { enum: Object.keys(ERROR_STATUS) },
    message: { type: "string" },
  },
};

function jsonSchema(schema: z.ZodMiniType, io: "input" | "output") {
  const converted = z.toJSONSchema(schema, { io });
  delete converted.$schema;
  return converted;
}

function parameters(schema: z.ZodMiniType | undefined, place: "path" | "query") {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, "input");
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

const json = (schema: object) => ({ "application/json": { schema } });

function contentOf(reply: z.ZodMiniType) {
  const schema = jsonSchema(reply, "output");
  if (reply === file) return { "application/octet-stream": { schema } };
  return reply === eventStream ? { "text/event-stream": { schema } } : json(schema);
}

function operation({ summary, access, door, pupils, params, query, body, reply }: Route) {
  return {
    summary,
    description: ACCESS[access],
    "x-access": access,
    "x-door": door,
    "x-pupils": pupils,
    security: access === "public" || access === "visitor" ? [{}, { cookie: [] }] : [{ cookie: [] }],
    parameters: [...parameters(params, "path"), ...parameters(query, "query")],
    requestBody: body && { required: true, content: json(jsonSchema(body, "input")) },
    responses: {
      200: { description: "Success.", content: contentOf(reply) },
      default: { description: "A failure.", content: json({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

export function describeApi(cookieName: string): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [key, route] of Object.entries<Route>(routes)) {
    const [method, path] = key.replace(/:(\w+)/g, "{$1}").split(" ") as [string, string];
    (paths[path] ??= {})[method.toLowerCase()] = operation(route);
  }
  return {
    openapi: "3.1.0",
    info: { title: "Ninedots", version: "1" },
    paths,
    components: {
      schemas: { Error: ERROR },
      securitySchemes: { cookie: { type: "apiKey", in: "cookie", name: cookieName } },
    },
  };
}
