"""The hold queue, rules H1 to H8. Times are minutes."""

from collections import defaultdict, namedtuple
from math import inf

Hold = namedtuple("Hold", "person until is_loan")


class Lab:
    def __init__(self, stock, offer_minutes=120, loan_minutes=480):
        self.models = dict(sorted(stock))  # device: model, in id order
        self.offer_minutes = offer_minutes
        self.loan_minutes = loan_minutes or inf
        self.queues = defaultdict(list)
        self.holds = {}  # device: Hold, oldest first; any other device is on the shelf
        self.loans = []
        self.now = 0

    def advance_to(self, minute):
        while self.holds:
            until, device = min((hold.until, device) for device, hold in self.holds.items())
            if until > minute:
                break
            self.now = until
            self._release_device(device)
        self.now = minute

    def request(self, person, model):
        if person in self.queues[model] or self._find_device(person, model, is_loan=False) is not None:
            return
        self.queues[model].append(person)
        for device, device_model in self.models.items():
            if device_model == model and device not in self.holds:
                return self._release_device(device)

    def claim(self, person, model):
        device = self._find_device(person, model, is_loan=False)
        if device is not None:
            del self.holds[device]
            self.holds[device] = Hold(person, self.now + self.loan_minutes, is_loan=True)
            self.loans.append((person, device, self.now))

    def return_loan(self, person, model):
        device = self._find_device(person, model, is_loan=True)
        if device is not None:
            self._release_device(device)

    def withdraw(self, person, model):
        device = self._find_device(person, model, is_loan=False)
        if device is not None:
            self._release_device(device)
        elif person in self.queues[model]:
            self.queues[model].remove(person)

    def _find_device(self, person, model, is_loan):
        for device, hold in self.holds.items():
            if hold.person == person and hold.is_loan == is_loan and self.models[device] == model:
                return device
        return None

    def _release_device(self, device):
        self.holds.pop(device, None)
        queue = self.queues[self.models[device]]
        if queue:
            self.holds[device] = Hold(queue.pop(0), self.now + self.offer_minutes, is_loan=False)
