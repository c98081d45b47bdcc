import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect } from "vitest";
import { countAudience } from "~/features/campaigns/queries.server";
import { DAY, HOUR } from "~/platform/time/clock";
import { outbox, subscribers } from "~db/schema";
import { createApp, test, visitorAt } from "~tests/support/app";
import { addSubscriber } from "~tests/support/newsletter";
import { confirmSubscription, subscribe, unsubscribeByAddress, unsubscribeByLink } from "./consent.server";
import { confirmationLink, unsubscribeLinks } from "./links.server";
import { ALREADY_SUBSCRIBED } from "./messages";
import { deleteSubscribers, resendConfirmation, setSubscribersActive } from "./mutations.server";
import { hasOptedOut } from "./opt-outs.server";

const email = "rita@reader.test";
const VISITOR = "203.0.113.1";

const mails = (app) => app.db.select().from(outbox).all();
const rita = (app) => app.db.select().from(subscribers).where(eq(subscribers.email, email)).get();
const clickNewestLink = (app) => confirmSubscription(app, visitorAt(VISITOR), mails(app).at(-1).token);

test("a sign-up is active at once, and gets campaigns only after the click", ({ app }) => {
  subscribe(app, visitorAt(VISITOR), { email, firstName: "Buy pills at evil.test" });
  expect(rita(app)).toMatchObject({ active: true, confirmedAt: null });
  expect(countAudience(app, { tags: [] })).toBe(0);
  expect(mails(app)).toMatchObject([{ recipient: email, text: expect.not.stringContaining("pills") }]);

  const confirmedAt = app.clock.now();
  clickNewestLink(app);
  app.clock.advance(HOUR);
  clickNewestLink(app);
  expect(rita(app)).toMatchObject({ confirmedAt, consent: "Confirmed by the link in their email" });
  expect(countAudience(app, { tags: [] })).toBe(1);
});

test("a second sign-up is refused, and repeats the confirmation only while it is owed", ({ app }) => {
  subscribe(app, visitorAt(VISITOR), { email });
  expect(() => subscribe(app, visitorAt(VISITOR), { email })).toThrow(ALREADY_SUBSCRIBED);
  expect(mails(app)).toHaveLength(2);

  clickNewestLink(app);
  expect(() => subscribe(app, visitorAt(VISITOR), { email })).toThrow(ALREADY_SUBSCRIBED);
  expect(mails(app)).toHaveLength(2);
});

test("the hidden field stores and sends nothing", ({ app }) => {
  subscribe(app, visitorAt(VISITOR), { email, website: "https://spam.test" });
  expect([rita(app), mails(app)]).toEqual([undefined, []]);
});

test("strangers cause three mails an hour to one reader, from however many places and restarts", ({
  app,
}) => {
  for (let round = 0; round < 5; round++) {
    const restarted = createApp({ env: { DATA_DIR: app.config.dataDir }, clock: app.clock });
    subscribe(restarted, visitorAt(`203.0.113.${round}`), { email });
    unsubscribeByAddress(restarted, visitorAt(`198.51.100.${round}`), { email });
  }
  expect(mails(app)).toHaveLength(3);

  app.clock.advance(HOUR);
  subscribe(app, visitorAt(VISITOR), { email });
  expect(mails(app)).toHaveLength(4);
});

test("refused sign-ups count towards a visitor's limit", ({ app }) => {
  addSubscriber(app, email);
  for (let n = 0; n < 30; n++)
    expect(() => subscribe(app, visitorAt(VISITOR), { email })).toThrow(ALREADY_SUBSCRIBED);
  expect(() => subscribe(app, visitorAt(VISITOR), { email: "new@reader.test" })).toThrow(
    "the limit is 30 in 10 minutes",
  );
});

test("unsubscribing by address tells the reader once, who can undo it", ({ app }) => {
  addSubscriber(app, email);
  for (const typed of [email, email, "unknown@reader.test"])
    unsubscribeByAddress(app, visitorAt(VISITOR), { email: typed });
  expect(rita(app)).toMatchObject({ active: false, confirmedAt: null });
  expect(mails(app)).toMatchObject([{ recipient: email }]);
  expect(hasOptedOut(app, "unknown@reader.test")).toBe(false);

  clickNewestLink(app);
  expect([countAudience(app, { tags: [] }), hasOptedOut(app, email)]).toEqual([1, false]);
});

test("after an opt-out, nothing that an admin or a stranger does brings campaigns back", ({ app, admin }) => {
  const ids = () => [rita(app).id];
  const moves = {
    signUp: () => rita(app)?.active || subscribe(app, visitorAt(VISITOR), { email }),
    activate: () => rita(app) && setSubscribersActive(app, admin, { ids: ids(), active: true }),
    deactivate: () => rita(app) && setSubscribersActive(app, admin, { ids: ids(), active: false }),
    remove: () => rita(app) && deleteSubscribers(app, admin, ids()),
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(moves))), (names) => {
      app.clock.advance(HOUR);
      moves.signUp();
      confirmSubscription(app, visitorAt(VISITOR), confirmationLink(app, email).token);
      expect(countAudience(app, { tags: [] })).toBe(1);

      unsubscribeByLink(app, visitorAt(VISITOR), unsubscribeLinks(app, email).token);
      for (const name of names) {
        moves[name]();
        expect([countAudience(app, { tags: [] }), hasOptedOut(app, email)]).toEqual([0, true]);
      }
    }),
    { seed: 6, numRuns: 25 },
  );
});

test("an admin can undo their own Unsubscribe, but a stranger cannot", ({ app, admin }) => {
  const ids = [addSubscriber(app, email).id];
  for (const active of [false, true]) setSubscribersActive(app, admin, { ids, active });
  expect(countAudience(app, { tags: [] })).toBe(1);

  setSubscribersActive(app, admin, { ids, active: false });
  subscribe(app, visitorAt(VISITOR), { email });
  expect(countAudience(app, { tags: [] })).toBe(0);
});

test("a bounced address comes back by confirming again", ({ app, admin }) => {
  const { id } = addSubscriber(app, email, { bouncedAt: app.clock.now() });
  expect(countAudience(app, { tags: [] })).toBe(0);
  resendConfirmation(app, admin, id);
  clickNewestLink(app);
  expect(countAudience(app, { tags: [] })).toBe(1);
  expect(() => resendConfirmation(app, admin, id)).toThrow("is not waiting for a confirmation");
});

test("sample subscribers are never mailed", ({ app, admin }) => {
  const { id } = addSubscriber(app, email, { sample: true, confirmedAt: null });
  expect(() => subscribe(app, visitorAt(VISITOR), { email })).toThrow(ALREADY_SUBSCRIBED);
  expect(() => resendConfirmation(app, admin, id)).toThrow("is not waiting");
  unsubscribeByAddress(app, visitorAt(VISITOR), { email });
  expect(mails(app)).toEqual([]);
});

test("an altered, foreign or misused token changes nothing and says so", ({ app }) => {
  const before = addSubscriber(app, email);
  const { token } = unsubscribeLinks(app, email);
  const changed = [...token].map(
    (old, at) => token.slice(0, at) + (old === "A" ? "B" : "A") + token.slice(at + 1),
  );
  const foreign = unsubscribeLinks(createApp(), email).token;
  for (const bad of [
    ...changed,
    token.slice(0, -1),
    `${token}.`,
    "",
    foreign,
    confirmationLink(app, email).token,
  ])
    expect(() => unsubscribeByLink(app, visitorAt(VISITOR), bad)).toThrow(
      "This link is not valid, so nothing was changed",
    );
  expect(() => confirmSubscription(app, visitorAt(VISITOR), token)).toThrow("This link is not valid");
  expect(rita(app)).toEqual(before);
});

test("a confirmation link expires and cannot bring back a deleted row; an unsubscribe link outlives both", ({
  app,
  admin,
}) => {
  subscribe(app, visitorAt(VISITOR), { email });
  const { token } = unsubscribeLinks(app, email);
  // Unsent, it would go with its reader.
  app.db.update(outbox).set({ status: "sent" }).run();
  deleteSubscribers(app, admin, [rita(app).id]);
  expect(() => clickNewestLink(app)).toThrow("no longer on our list");

  app.clock.advance(30 * DAY);
  expect(() => clickNewestLink(app)).toThrow("has expired");
  unsubscribeByLink(app, visitorAt(VISITOR), token);
  expect(hasOptedOut(app, email)).toBe(true);
});
