// A JSON Lines driver for BullMQ. It starts its own redis-server, so it cannot affect real queues.
// It only translates: where BullMQ differs from the rules, nextup reports the difference.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq';

const HOST = '127.0.0.1';
const SETTLE_TIMEOUT_MILLIS = 2000;
// BullMQ runs a lower number first, and nextup a higher one, up to 1,000,000.
const LOWEST_PRIORITY = 1_000_001;
const ACCEPTED = { accepted: true };
const createRejection = (reason) => ({ accepted: false, reason });
// BullMQ does not allow an id that is an integer or contains a colon.
const toJobId = (job) => `job-${encodeURIComponent(job)}`;

async function startRedis() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const redis = spawn('redis-server', ['--bind', HOST, '--port', port, '--save', '']);
  process.on('exit', () => redis.kill());
  for await (const line of createInterface({ input: redis.stdout })) {
    if (line.includes('Ready to accept connections')) return { host: HOST, port };
  }
  throw new Error(`redis-server did not start on port ${port}`);
}

const connection = await startRedis();
const queue = new Queue('nextup', { connection });
/** The promise that each running processor waits for, by job name. */
const runs = new Map();
let settings;
let worker;

function processJob(job) {
  const run = { ...Promise.withResolvers(), finished: Promise.withResolvers() };
  runs.set(job.name, run);
  job.data.run = run;
  return run.promise;
}

/** Workers fetch jobs in the background, so this waits until none is about to start. */
async function waitUntilSettled() {
  for (const deadline = Date.now() + SETTLE_TIMEOUT_MILLIS; Date.now() < deadline; await sleep(1)) {
    const { active, prioritized } = await queue.getJobCounts('active', 'prioritized');
    if (active === runs.size && (prioritized === 0 || active >= settings.workers)) return;
  }
}

async function endRun(job, settlePromise) {
  const run = runs.get(job);
  if (!runs.delete(job)) return createRejection('not-running');
  settlePromise(run);
  await run.finished.promise;
  return ACCEPTED;
}

const listJobs = async (state) => (await queue.getJobs([state], 0, -1, true)).map(({ name }) => name);

const operations = {
  hello: () => ({ supports: ['submit', 'complete', 'cancel', 'fail', 'active', 'waiting', 'reason', 'priority', 'attempts'] }),

  // BullMQ has no limit on waiting jobs, so queueLimit has no effect.
  async reset(request) {
    await worker?.close(true);
    await queue.obliterate({ force: true });
    runs.clear();
    settings = request;
    worker = settings.workers > 0 ? new Worker('nextup', processJob, { connection, concurrency: settings.workers }) : null;
    for (const event of ['completed', 'failed']) worker?.on(event, (job) => job.data.run.finished.resolve());
    await worker?.waitUntilReady();
  },

  // add ignores a duplicate id without an error, so the nonce shows whose job was stored.
  async submit({ job, priority = 0 }) {
    const nonce = randomUUID();
    const jobId = toJobId(job);
    const options = { attempts: settings.attempts, removeOnComplete: true, removeOnFail: true };
    await queue.add(job, { nonce }, { ...options, jobId, priority: LOWEST_PRIORITY - priority });
    return (await queue.getJob(jobId))?.data.nonce === nonce ? ACCEPTED : createRejection('duplicate');
  },

  complete: ({ job }) => endRun(job, (run) => run.resolve()),

  fail: ({ job }) => endRun(job, (run) => run.reject(new Error('failed by the scenario'))),

  cancel: async ({ job }) => ((await queue.remove(toJobId(job))) ? ACCEPTED : createRejection('locked')),

  state: async () => ({
    active: (await listJobs('active')).map((job) => ({ job })),
    waiting: await listJobs('prioritized'),
  }),
};

async function handleRequest({ id, op, ...request }) {
  try {
    const response = await operations[op](request);
    if (response?.accepted) await waitUntilSettled();
    return { id, ...response };
  } catch (error) {
    return { id, error: error.message };
  }
}

// Requests are not awaited in turn, so the lanes of a race are concurrent.
createInterface({ input: process.stdin })
  .on('line', async (line) => console.log(JSON.stringify(await handleRequest(JSON.parse(line)))))
  .on('close', () => process.exit());
