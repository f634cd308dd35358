# Calls `solution` in the file that its argument names, and saves what it returns. Of several
# cases, each gets the file's globals made anew, and a line of its own.
import gc, json, os, sys, types

path: str = sys.argv.pop()
returned: str = os.path.abspath("judge-returned")
with open(path, "rb") as source:
    code: types.CodeType = compile(source.read(), path, "exec")
with open(os.environ["JUDGE_INPUT"]) as file:  # The file may use up standard input.
    cases = file.read().strip().split("\n\n")

# Collecting the 200,000 lists, or freeing them at the end, would be our time and not the user's.
gc.disable()
calls = [[json.loads(line) for line in case.splitlines()] for case in cases]
if sys.version_info >= (3, 7):
    gc.freeze()
gc.enable()

for arguments in calls:
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = path
    try:
        exec(code, module.__dict__)
    except SystemExit:
        pass  # The file's own test has ended, and its function is still to be judged.
    if not hasattr(module, "solution"):
        break
    # Make the file before the call, so that even a crash shows that `solution` was found.
    with open(returned, "a") as file:
        value: object = module.solution(*arguments)
        shown: str = json.dumps(value) if isinstance(value, str) else str(value)
        file.write(shown + "\n")

try:
    sys.stdout.flush()
finally:
    os._exit(0)  # The flush may fail, since the file is free to close or replace its output.
