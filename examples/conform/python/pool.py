"""The worker pool, rules P1 to P9."""


class Pool:
    def __init__(self, workers, queue_limit):
        self.workers = workers
        self.queue_limit = queue_limit
        self.running = {}  # job: token, in start order
        self.waiting = []
        self.last_token = 0

    def submit(self, job):
        if job in self.running or job in self.waiting:
            return False
        if len(self.running) < self.workers:
            self._start_job(job)
        elif len(self.waiting) < self.queue_limit:
            self.waiting.append(job)
        else:
            return False
        return True

    def complete(self, job, token):
        return self.running.get(job) == token and self.cancel(job)

    def cancel(self, job):
        if job in self.running:
            del self.running[job]
            if self.waiting:
                self._start_job(self.waiting.pop(0))
        elif job in self.waiting:
            self.waiting.remove(job)
        else:
            return False
        return True

    def _start_job(self, job):
        self.last_token += 1
        self.running[job] = self.last_token
