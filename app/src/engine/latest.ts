/** Runs tasks one at a time. Of those that come meanwhile, only the last is run. */
export function latestOnly(): (task: () => Promise<unknown>) => void {
  let waiting: (() => Promise<unknown>) | undefined;
  let isBusy = false;
  return async (task) => {
    waiting = task;
    if (isBusy) return;
    isBusy = true;
    while (waiting) {
      const next = waiting;
      waiting = undefined;
      await next().catch(reportError);
    }
    isBusy = false;
  };
}
