# Calls `solution` on each case, which is a line of JSON an argument, and prints what it returns.
# The code above may have used up standard input, and may have reused any built-in name.
def judge_driver() -> None:
    import gc, json, os, sys
    from builtins import isinstance, open, str

    with open(os.environ["JUDGE_INPUT"]) as file:
        cases = file.read().strip().split("\n\n")
    gc.disable()  # Collecting while 200,000 lists are made would double the time.
    calls = [[json.loads(line) for line in case.splitlines()] for case in cases]
    gc.enable()
    for arguments in calls:
        value = solution(*arguments)
        shown = json.dumps(value) if isinstance(value, str) else str(value)
        sys.__stdout__.write("\nsolution returned " + shown + "\n")


judge_driver()
