import fc from "fast-check";

// One seed keeps property tests repeatable. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 9) });
