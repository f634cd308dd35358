// Calls `solution` with the input's five lines of JSON, and prints what it returns.
// The code above may have used up standard input, or left its last statement open.
;{
    const lines = require("fs").readFileSync(process.env.JUDGE_INPUT, "utf8").trim().split("\n");
    const value = solution(...lines.map((line) => JSON.parse(line)));
    const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
    process.stdout.write("\nsolution returned " + shown + "\n");
}
