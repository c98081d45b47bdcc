import { expect } from "vitest";
import * as z from "zod";
import { test } from "~tests/support/app";
import { answerForm } from "./form.server";

test("a fault in a schema is not blamed on the form, but a garbled button is", async ({ app }) => {
  const broken = z.object({ name: z.string().transform((name) => JSON.parse(name)) });
  const answer = (query) =>
    answerForm(
      { app, request: new Request("https://firm.test/contact") },
      { fields: new URLSearchParams(query), uploads: {} },
      broken,
      expect.unreachable,
    );
  await expect(answer("name={")).rejects.toThrow(SyntaxError);
  await expect(answer("name=1&__intent__={")).rejects.toThrow("The form could not be read");
});
