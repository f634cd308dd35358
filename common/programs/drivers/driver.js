// Calls `solution` in the file that its argument names, and saves what it returns. Of several
// cases, each gets the file's globals made anew, and a line of its own.
const fs = require("fs");
const vm = require("vm");

const filename = require("path").resolve(process.argv.pop());
const ending = '\n;return typeof solution === "function" && solution;';
const names = ["exports", "require", "module", "__filename", "__dirname"];
const load = vm.compileFunction(fs.readFileSync(filename, "utf8") + ending, names, { filename });
const builtIn = new Set(Object.keys(globalThis));
// The file may use up standard input.
const cases = fs.readFileSync(process.env.JUDGE_INPUT, "utf8").trim().split("\n\n");
const returned = require("path").resolve("judge-returned");

for (const one of cases) {
    for (const name of Object.keys(globalThis)) {
        if (!builtIn.has(name)) delete globalThis[name];
    }
    const itsModule = { exports: {} };
    const solution = load(itsModule.exports, require, itsModule, filename, __dirname);
    if (!solution) break;
    // Make the file before the call, so that even a crash shows that `solution` was found.
    fs.appendFileSync(returned, "");
    const value = solution(...one.split("\n").map((line) => JSON.parse(line)));
    const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
    fs.appendFileSync(returned, `${shown}\n`);
}
