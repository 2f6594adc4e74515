import * as cases from "./cases.ts";
import * as model from "./model.ts";
import type * as Promised from "./standin.d.cts";
import * as trace from "./trace.ts";
import "../research/extend.ts";

export const loadCases: typeof Promised.loadCases = cases.loadCases;
export const runCase: typeof Promised.runCase = cases.runCase;
export const startModel: typeof Promised.startModel = model.startModel;
export const readTrace: typeof Promised.readTrace = trace.readTrace;
