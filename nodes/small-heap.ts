/** For a worker whose objects die young. V8's default would let each grow by some 30 MB. */
export const SMALL_HEAP = { maxYoungGenerationSizeMb: 2 };
