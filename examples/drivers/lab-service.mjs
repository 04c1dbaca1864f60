// An HTTP device lab, for `nextup test --driver lab.yaml`. It prints its URL when it is ready or,
// given a command, runs that with the URL in LAB_URL and then exits.
//   node lab-service.mjs [--port N] [--first-click-wins] [--double-claim] [-- COMMAND...]
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Conflict, Lab } from './lab.mjs';

const { values: options, positionals: command } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: 'string', default: '0' },
    'first-click-wins': { type: 'boolean' },
    'double-claim': { type: 'boolean' },
  },
});

let lab = new Lab();

const formatTime = (time) => (time === Infinity ? null : new Date(time).toISOString());

async function claimDevice({ user, deviceId }, model) {
  if (options['first-click-wins']) lab.transferOffer(user, model);
  const device = lab.validateClaim(user, model, deviceId);
  // The bug that --double-claim enables: a 1 ms database call between the check and the write.
  if (options['double-claim']) await sleep(1);
  lab.createLoan(user, device);
}

function describeLab() {
  const models = new Set(lab.waitingHolds.map(({ model }) => model));
  const holds = [...models].flatMap((model) => lab.listQueue(model));
  return {
    holds,
    suspendedHolds: holds.filter(({ isSuspended }) => isSuspended),
    lapsedHolds: lab.lapsedHolds,
    available: lab.listAvailable().map(({ id }) => id),
    retired: lab.devices.filter(({ isRetired }) => isRetired).map(({ id }) => id),
    offers: lab.devices
      .filter(({ offer }) => offer)
      .map(({ id, offer }) => ({ user: offer.hold.user, deviceId: id, expiresAt: formatTime(offer.expiresAt) })),
    loans: lab.devices
      .filter(({ loan }) => loan)
      .map(({ id, loan }) => ({ user: loan.user, deviceId: id, dueAt: formatTime(loan.dueAt) })),
    history: lab.loanHistory.map((loan) => ({ ...loan, claimedAt: formatTime(loan.claimedAt) })),
  };
}

// A handler receives the JSON body, and then the path segment of each *.
const routes = Object.entries({
  'POST /test/reset': (settings) => void (lab = new Lab(settings)),
  'PUT /test/clock': ({ now }) => lab.advanceClock(Date.parse(now)),
  'POST /devices': ({ id, model }) => lab.addDevice(id, model),
  'DELETE /devices/*': (_, id) => lab.retireDevice(id),
  'POST /models/*/holds': ({ user, priority }, model) => lab.createHold(user, model, priority),
  'PATCH /models/*/holds/*': ({ suspended }, model, user) => lab.setSuspended(user, model, suspended),
  'DELETE /models/*/holds/*': (_, model, user) => lab.deleteHold(user, model),
  'POST /models/*/loans': claimDevice,
  'POST /models/*/renewals': ({ user, deviceId }, model) => lab.renewLoan(user, model, deviceId),
  'POST /models/*/returns': ({ user, deviceId }, model) => lab.endLoan(user, model, deviceId),
  'GET /dashboard': describeLab,
}).map(([route, handler]) => [new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`), handler]);

/** Returns the status and the body of the response. */
async function handleRequest(request) {
  const requestLine = `${request.method} ${request.url}`;
  const [pattern, handler] = routes.find(([candidate]) => candidate.test(requestLine)) ?? [];
  if (!handler) return [404, { error: { code: 'unknown-route' } }];
  try {
    const segments = pattern.exec(requestLine).slice(1).map(decodeURIComponent);
    const body = JSON.parse((await text(request)) || '{}');
    return [200, (await handler(body, ...segments)) ?? {}];
  } catch (error) {
    return [error instanceof Conflict ? 409 : 400, { error: { code: error.message } }];
  }
}

const server = createServer(async (request, response) => {
  const [status, body] = await handleRequest(request);
  response.statusCode = status;
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify(body));
});
server.listen(Number(options.port), '127.0.0.1', () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  if (command.length === 0) {
    console.log(url);
    return;
  }
  const child = spawn(command[0], command.slice(1), { stdio: 'inherit', env: { ...process.env, LAB_URL: url } });
  child.on('exit', (exitCode) => process.exit(exitCode ?? 1));
});
