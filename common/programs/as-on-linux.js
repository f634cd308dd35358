// Node loads this before a solution, which then sees what it would on BOJ: the platform is Linux,
// and `/dev/stdin`, `dev/stdin` and `./dev/stdin` are the input.
const fs = require("fs");

for (const name of ["readFileSync", "readFile", "openSync", "createReadStream", "existsSync"]) {
    const original = fs[name];
    fs[name] = (path, ...rest) => {
        const isInput = typeof path === "string" && /(^|[\\/])dev[\\/]stdin$/.test(path);
        return original(isInput ? process.env.JUDGE_INPUT : path, ...rest);
    };
}

// Node's own modules keep the real `process`, since they must know where they run.
globalThis.process = new Proxy(process, {
    get: (real, name) => (name === "platform" ? "linux" : real[name]),
    set: (real, name, value) => Reflect.set(real, name, value),
});
require("os").platform = () => "linux";
