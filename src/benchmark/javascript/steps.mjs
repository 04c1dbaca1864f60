// Conventional cucumber-js step definitions for the example lab service.
import assert from 'node:assert/strict';
import { Before, Given, Then, When } from '@cucumber/cucumber';

const START_TIME = Date.parse('2024-01-01T00:00:00Z');

async function sendRequest(method, path, body) {
  const response = await fetch(process.env.LAB_URL + path, { method, body: body && JSON.stringify(body) });
  assert.ok(response.ok || response.status === 409, `${method} ${path}: status ${response.status}`);
  return response.json();
}

const readDashboard = () => sendRequest('GET', '/dashboard');

Before(() => sendRequest('POST', '/test/reset', { offerMinutes: 120, loanMinutes: 480 }));

Given('{word} is stocked as a {word}', (id, model) => sendRequest('POST', '/devices', { id, model }));

When('{word} requests a {word}', (user, model) => sendRequest('POST', `/models/${model}/holds`, { user }));

When('{word} claims a {word} at {int}', async function (user, model, minute) {
  await sendRequest('PUT', '/test/clock', { now: new Date(START_TIME + minute * 60_000) });
  this.lastResponse = await sendRequest('POST', `/models/${model}/loans`, { user });
});

When('{word} returns a {word}', (user, model) => sendRequest('POST', `/models/${model}/returns`, { user }));

Then('it is rejected because {word}', function (reason) {
  assert.equal(this.lastResponse.error?.code, reason);
});

Then('{word} is offered {word}', async (user, deviceId) => {
  const { offers } = await readDashboard();
  assert.ok(offers.some((offer) => offer.user === user && offer.deviceId === deviceId));
});

Then('{word} is borrowing {word}', async (user, deviceId) => {
  const { loans } = await readDashboard();
  assert.ok(loans.some((loan) => loan.user === user && loan.deviceId === deviceId));
});
