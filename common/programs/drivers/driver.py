# Calls `solution` with the input's five lines of JSON, and prints what it returns.
# The code above may have used up standard input, and may have reused any built-in name.
def judge_driver() -> None:
    import json, os, pathlib, sys
    from builtins import isinstance, str

    lines = pathlib.Path(os.environ["JUDGE_INPUT"]).read_text().splitlines()
    value = solution(*[json.loads(line) for line in lines])
    shown = json.dumps(value) if isinstance(value, str) else str(value)
    sys.__stdout__.write("\nsolution returned " + shown + "\n")


judge_driver()
