"""A JSON Lines driver for a small worker pool. Replace Pool with calls to your own system."""
import json
import sys


class Pool:
    def __init__(self, workers, queue_limit):
        self.workers, self.queue_limit = workers, queue_limit
        self.running, self.waiting = [], []

    # Each event returns the reason for a rejection, or None.
    def submit_job(self, job):
        if job in self.running + self.waiting:
            return "duplicate"
        if len(self.running) < self.workers:
            self.running.append(job)
        elif len(self.waiting) == self.queue_limit:
            return "full"
        else:
            self.waiting.append(job)

    def complete_job(self, job):
        return self.cancel_job(job) if job in self.running else "not-running"

    def cancel_job(self, job):
        if job in self.waiting:
            self.waiting.remove(job)
        elif job in self.running:
            self.running.remove(job)
            if self.waiting:
                self.running.append(self.waiting.pop(0))
        else:
            return "unknown-job"


for line in sys.stdin:
    request = json.loads(line)
    response = {"id": request["id"]}
    if request["op"] == "hello":
        response["supports"] = ["submit", "complete", "cancel", "active", "waiting", "reason"]
    elif request["op"] == "reset":
        pool = Pool(request["workers"], request["queueLimit"])
    elif request["op"] == "state":
        response.update(active=[{"job": job} for job in pool.running], waiting=pool.waiting)
    else:
        reason = getattr(pool, request["op"] + "_job")(request["job"])
        response.update(accepted=reason is None, reason=reason)
    print(json.dumps(response), flush=True)
