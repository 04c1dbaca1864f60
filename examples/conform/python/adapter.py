"""nextup conform pool --against 'python3 examples/conform/python/adapter.py' (or lab)"""

import json
import sys

from lab import Lab
from pool import Pool


def compute_snapshots(case):
    pool = Pool(case["workers"], case["queueLimit"])
    for kind, job, token in case["events"]:
        accepted = pool.complete(job, token) if kind == "complete" else getattr(pool, kind)(job)
        active = [{"job": job, "token": token} for job, token in pool.running.items()]
        yield {"accepted": accepted, "active": active, "waiting": list(pool.waiting)}


def compute_loans(case):
    lab = Lab(case["stock"], case.get("offerMinutes", 120), case.get("loanMinutes", 480))
    for kind, minute, person, model in case["events"]:
        lab.advance_to(minute)
        getattr(lab, "return_loan" if kind == "return" else kind)(person, model)
    return lab.loans


for line in sys.stdin.buffer:
    case = json.loads(line)
    print(json.dumps(compute_loans(case) if "stock" in case else list(compute_snapshots(case))), flush=True)
