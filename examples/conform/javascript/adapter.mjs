// nextup conform pool --against 'node examples/conform/javascript/adapter.mjs' (or lab)
import { createInterface } from "node:readline";
import { Lab } from "./lab.mjs";
import { Pool } from "./pool.mjs";

function computeSnapshots({ workers, queueLimit, events }) {
  const pool = new Pool(workers, queueLimit);
  return events.map(([kind, job, token]) => ({
    accepted: pool[kind](job, token),
    active: Array.from(pool.running, ([job, token]) => ({ job, token })),
    waiting: [...pool.waiting],
  }));
}

function computeLoans({ stock, offerMinutes, loanMinutes, events }) {
  const lab = new Lab(stock, offerMinutes, loanMinutes);
  for (const [kind, minute, person, model] of events) {
    lab.advanceTo(minute);
    lab[kind](person, model);
  }
  return lab.loans;
}

for await (const line of createInterface({ input: process.stdin })) {
  const testCase = JSON.parse(line);
  console.log(JSON.stringify("stock" in testCase ? computeLoans(testCase) : computeSnapshots(testCase)));
}
