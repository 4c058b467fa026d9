// For a longer search, or another: FUZZ_TIMES=20 FUZZ_SEED=2 npx mocha -g fuzzed

export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);

export const casesOf = (usual) => Math.ceil(usual * Number(process.env.FUZZ_TIMES ?? 1));
