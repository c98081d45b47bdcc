// Runs the built program, and saves what V8 has compiled of it by the time it ends.
const { writeFileSync } = require("node:fs");
const { resolve } = require("node:path");

// A cache is good only under the flags that it was saved with, and every start has the default ones.
Object.assign(require("node:v8"), { setFlagsFromString() {} });

/** @type {import("node:vm").Script} */
const program = require(resolve("build/shingle.cjs"));
process.on("exit", () => writeFileSync("build/program.cache", program.createCachedData()));
