export { isEvolutionFolder } from "./evolution-folder.ts";
export { evolve } from "./evolve.ts";
export { DEMO_EVOLUTION, type Evolution, evolutionSchema, loadEvolution } from "./load-evolution.ts";
export { readLineage } from "./read-lineage.ts";
