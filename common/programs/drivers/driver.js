// Calls `solution` on each case, which is a line of JSON an argument, and prints what it returns.
// The code above may have used up standard input, or left its last statement open.
;{
    const text = require("fs").readFileSync(process.env.JUDGE_INPUT, "utf8");
    for (const one of text.trim().split("\n\n")) {
        const value = solution(...one.split("\n").map((line) => JSON.parse(line)));
        const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
        process.stdout.write("\nsolution returned " + shown + "\n");
    }
}
