// UTF-8 bytes sort by code point, as the rules require; < on strings does not.
const compareIds = (a, b) => Buffer.compare(Buffer.from(a.id), Buffer.from(b.id));

/** The hold queue, rules H1 to H8. Times are minutes. */
export class Lab {
  loans = [];
  #waiting = []; // { person, model }, in order of request
  #now = 0;

  constructor(stock, offerMinutes = 120, loanMinutes = 480) {
    this.devices = stock.map(([id, model]) => ({ id, model, hold: null })).sort(compareIds);
    this.offerMinutes = offerMinutes;
    this.loanMinutes = loanMinutes ?? Infinity;
  }

  advanceTo(minute) {
    for (;;) {
      const due = this.devices.filter(({ hold }) => hold && hold.until <= minute);
      if (due.length === 0) break;
      const first = due.reduce((a, b) => (b.hold.until < a.hold.until ? b : a));
      this.#now = first.hold.until;
      this.#releaseDevice(first);
    }
    this.#now = minute;
  }

  request(person, model) {
    if (this.#findQueueIndex(person, model) >= 0 || this.#findOffer(person, model)) return;
    this.#waiting.push({ person, model });
    const idle = this.devices.find((device) => device.model === model && !device.hold);
    if (idle) this.#releaseDevice(idle);
  }

  claim(person, model) {
    const device = this.#findOffer(person, model);
    if (!device) return;
    const loan = this.loans.push([person, device.id, this.#now]);
    device.hold = { person, until: this.#now + this.loanMinutes, loan };
  }

  return(person, model) {
    const borrowed = this.#listHeldDevices(person, model).filter(({ hold }) => hold.loan);
    const [oldest] = borrowed.sort((a, b) => a.hold.loan - b.hold.loan);
    if (oldest) this.#releaseDevice(oldest);
  }

  withdraw(person, model) {
    const device = this.#findOffer(person, model);
    const index = this.#findQueueIndex(person, model);
    if (device) this.#releaseDevice(device);
    else if (index >= 0) this.#waiting.splice(index, 1);
  }

  #findQueueIndex(person, model) {
    return this.#waiting.findIndex((entry) => entry.person === person && entry.model === model);
  }

  #listHeldDevices(person, model) {
    return this.devices.filter((device) => device.model === model && device.hold?.person === person);
  }

  #findOffer(person, model) {
    return this.#listHeldDevices(person, model).find(({ hold }) => !hold.loan);
  }

  #releaseDevice(device) {
    const head = this.#waiting.findIndex(({ model }) => model === device.model);
    const [next] = head < 0 ? [] : this.#waiting.splice(head, 1);
    device.hold = next ? { person: next.person, until: this.#now + this.offerMinutes } : null;
  }
}
