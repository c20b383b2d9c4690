// The rest is loaded from here, so that a failure to start can be shown.
import { describe } from "./faults";
import { complain } from "./notice";

addEventListener("error", ({ error }) => {
  if (error) complain(error);
});

import("./studio").catch((error: unknown) => {
  complain(`The studio could not start: ${describe(error)}`);
});
