// A tape is good only in the host that read it, and a map brings a new host. So the tasks that
// wait between such steps take turns.
let last: Promise<unknown> = Promise.resolve();

export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}
