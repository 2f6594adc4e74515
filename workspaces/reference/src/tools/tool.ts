import type { JsonObject } from "../json.ts";
import type { Schema } from "../schema.ts";
import type { Settings } from "../settings/settings.ts";

export type Tool<Args = JsonObject> = {
  name: string;
  description: string;
  parameters: Schema;
  changesThings?: true;
  run(args: Args, settings: Settings): Promise<string> | string;
};
