/** The worker pool, rules P1 to P9. */
export class Pool {
  running = new Map(); // job to token, in start order
  waiting = [];
  #lastToken = 0;

  constructor(workers, queueLimit) {
    this.workers = workers;
    this.queueLimit = queueLimit;
  }

  submit(job) {
    if (this.running.has(job) || this.waiting.includes(job)) return false;
    if (this.running.size < this.workers) this.#startJob(job);
    else if (this.waiting.length < this.queueLimit) this.waiting.push(job);
    else return false;
    return true;
  }

  complete(job, token) {
    return this.running.get(job) === token && this.cancel(job);
  }

  cancel(job) {
    if (this.running.delete(job)) {
      if (this.waiting.length > 0) this.#startJob(this.waiting.shift());
      return true;
    }
    const index = this.waiting.indexOf(job);
    if (index >= 0) this.waiting.splice(index, 1);
    return index >= 0;
  }

  #startJob(job) {
    this.running.set(job, ++this.#lastToken);
  }
}
