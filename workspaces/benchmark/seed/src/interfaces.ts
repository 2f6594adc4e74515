// When the seed is frozen, the kit's own file takes this one's place.
export type * from "../../kit/src/interfaces.ts";
