import { ParlourError } from "../../../core/errors.ts";

/** Long work that goes on beside the board. Only one of each kind runs at a time. */
export type Job = "identify" | "export";

const jobs = new Map<Job, AbortController>();

export function cancel(job: Job): void {
  jobs.get(job)?.abort(new ParlourError("cancelled", "The work was cancelled."));
}

export function startJob(job: Job): AbortSignal {
  cancel(job);
  const controller = new AbortController();
  jobs.set(job, controller);
  return controller.signal;
}
