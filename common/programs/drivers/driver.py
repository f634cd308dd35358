# Calls `solution` on each case, which is a line of JSON an argument, and prints what it returns.
# The code above may have used up standard input, and may have reused any built-in name.
def judge_driver() -> None:
    import gc, json, os, sys
    from builtins import isinstance, open, str

    with open(os.environ["JUDGE_INPUT"]) as file:
        cases = file.read().strip().split("\n\n")
    # Collecting the 200,000 lists, or freeing them at the end, would be our time and not the user's.
    gc.disable()
    calls = [[json.loads(line) for line in case.splitlines()] for case in cases]
    if sys.version_info >= (3, 7):
        gc.freeze()
    gc.enable()
    for arguments in calls:
        value = solution(*arguments)
        shown = json.dumps(value) if isinstance(value, str) else str(value)
        sys.__stdout__.write("\nsolution returned " + shown + "\n")
    sys.__stdout__.flush()
    os._exit(0)


judge_driver()
