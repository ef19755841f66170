"""A Python that stays warm. It runs the code on each line of its input, and answers with the seconds or the error.

It imports nothing of ours, as it is also run on other checkouts.
"""

import json
import os
import sys
import time
import traceback

answers, sys.stdout = sys.stdout, sys.stderr
names: dict[str, object] = {}
for line in sys.stdin:
    asked = json.loads(line)
    os.environ["TAOLU_HOME"] = asked["home"]
    try:
        exec(asked["setup"], names)
        code = compile(asked["code"], "<case>", "exec")
        wall, processor = time.perf_counter(), time.process_time() + sum(os.times()[2:4])
        exec(code, names)
        answer = {
            "wall": time.perf_counter() - wall,
            "processor": time.process_time() + sum(os.times()[2:4]) - processor,
        }
    except Exception as error:
        answer = {"error": traceback.format_exception_only(error)[-1].strip()}
    print(json.dumps(answer), file=answers, flush=True)
