// Errors in the designer's words. The studio throws plain Errors; all other kinds are the browser's.

const CAUSES: Record<string, string | undefined> = {
  QuotaExceededError: "there is no room left to store it",
  NotAllowedError: "the browser does not allow it",
  SecurityError: "the browser does not allow it",
  NotFoundError: "a file has been moved or deleted",
  NotReadableError: "a file has changed, or another program is using it",
  InvalidStateError: "a file has changed, or another program is using it",
  NoModificationAllowedError: "it is read-only, or another program is using it",
  CompileError: "this browser is too old for the studio's WebAssembly",
  RangeError: "the browser is out of memory",
};

const isOwn = (error: unknown): error is Error => error instanceof Error && error.name === "Error";

/** The studio's own message, or a clause that stands for the browser's. */
export function describe(error: unknown): string {
  if (isOwn(error)) return error.message;
  console.error(error);
  const cause = error instanceof Error ? CAUSES[error.name] : undefined;
  return cause ?? "something failed in the browser. Check the connection, and reload the page";
}

/** The same as a whole message. `failure` says what came of an error of the browser's. */
export const explain = (error: unknown, failure = "That could not be done") =>
  isOwn(error) ? error.message : `${failure}: ${describe(error)}.`;

export const UNFETCHED =
  "Part of the studio could not be downloaded. Check the connection, and reload the page.";

/** For a part of the studio that is on its way from the server. */
export function fetched<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch((cause: unknown) => {
    throw new Error(UNFETCHED, { cause });
  });
}
