/** A no from the server, or with the code `network`, no answer at all. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : "network");
