import { expect } from "vitest";
import { deleteCaseStudies, editCaseStudy } from "~/features/case-studies/mutations.server";
import { getPublicCaseStudy, listPublicCaseStudies } from "~/features/case-studies/public.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { readWaiting } from "~/features/portal/queries.server";
import { deleteProjects } from "~/features/projects/mutations.server";
import { deleteProofs } from "~/features/proof/mutations.server";
import { readProof } from "~/features/proof/public.server";
import { restoreFromTrash } from "~/features/trash/restore.server";
import { slugify } from "~/platform/text/slugs";
import { test } from "~tests/support/app";
import { addFile, refusal, sharedProject } from "~tests/support/projects";
import { inTrash, restoreAll } from "~tests/support/trash";
import { askForReference, draftReference, publishReference } from "./ask.server";
import { decideReference } from "./decide.server";
import { findReference, getSharedReference, referencePage } from "./queries.server";

const WORDS = { named: true, quote: "They listened.", role: "Director" };

function drafted(app, admin) {
  const secret = { title: "SECRET merger", description: "SECRET", notes: "SECRET" };
  const shared = sharedProject(app, admin, { ...secret, status: "completed", serviceType: "Data Analytics" });
  const { as, project } = shared;
  addFile(app, admin, project, "SECRET.txt");
  const id = draftReference(app, admin, as(admin));
  const reference = () => findReference(app, as(admin));
  return {
    ...shared,
    id,
    reference,
    ask: () => askForReference(app, admin, as(admin), { name: "Acme & Co", unnamedAs: "A maker" }),
    decide: (client, decision, more) =>
      decideReference(app, client, as(client), { decision, seen: reference().revision, ...more }),
    publish: () => publishReference(app, admin, as(admin)),
    onSite: () => [getPublicCaseStudy(app, reference().slug), readProof(app).quotes],
  };
}

function published(app, admin) {
  const steps = drafted(app, admin);
  steps.ask();
  steps.decide(steps.colin, "approve", WORDS);
  steps.publish();
  return steps;
}

const NOTHING = [undefined, []];

test("a draft is made once, from the service and phases alone, and the client does not see it yet", ({
  app,
  admin,
}) => {
  const { id, cleo, as, reference } = drafted(app, admin);
  const page = JSON.stringify(referencePage(app, reference()));

  expect(page).toMatch(/Data Analytics.*Draft.*Final/);
  expect(page).not.toMatch(/SECRET|77,?700|Acme/i);
  expect(draftReference(app, admin, as(admin))).toBe(id);
  expect(() => getSharedReference(app, as(cleo))).toThrow(refusal("not-found"));
  expect(() => draftReference(app, admin, sharedProject(app, admin).as(admin))).toThrow(
    /Complete the project/,
  );
});

test("what is published is what the client saw, and their quote joins the proof", ({ app, admin }) => {
  const { cleo, colin, project, ask, decide, publish, reference, onSite } = drafted(app, admin);
  expect(ask()).toEqual([cleo.email, colin.email]);
  expect(readWaiting(app, cleo).referencesOf).toEqual([project.id]);
  const seen = referencePage(app, reference(), { ...WORDS, author: "Cleo Customer" });
  decide(cleo, "approve", WORDS);
  expect(onSite()).toEqual(NOTHING);
  publish();
  publish();

  const [page, quotes] = onSite();
  const { id: _, ...credit } = seen.quote;
  expect(seen).toMatchObject({ ...page, quoteId: null, quote: credit });
  expect(page.quote).toMatchObject(credit);
  expect(quotes).toMatchObject([{ client: "Acme & Co", person: "Cleo Customer", quote: "They listened." }]);
});

test("nothing is public without an approval, by any way", ({ app, admin }) => {
  const { id, cleo, ask, decide, publish, onSite } = drafted(app, admin);
  for (const step of [() => {}, ask, () => decide(cleo, "decline", { reason: "Policy" })]) {
    step();
    expect(publish).toThrow(refusal("conflict"));
    editCaseStudy(app, admin, id, { published: true });
    expect(onSite()).toEqual(NOTHING);
  }
});

test("an unnamed client is named nowhere, and is stopped if the text would name them", ({ app, admin }) => {
  const { id, cleo, ask, decide, publish, onSite } = drafted(app, admin);
  const approve = (quote) => () => decide(cleo, "approve", { named: false, quote });
  editCaseStudy(app, admin, id, { content: "<p>ACME &amp; Co came to us.</p>" });
  ask();
  expect(approve("Good.")).toThrow(/names Acme & Co/);
  editCaseStudy(app, admin, id, { content: "<p>They came to us.</p>", slug: slugify("Acme & Co pricing") });
  expect(approve("Good.")).toThrow(/its address names/);
  editCaseStudy(app, admin, id, { slug: "pricing" });
  expect(approve("Good.")).not.toThrow();
  decide(cleo, "withdraw");
  ask();
  expect(approve("We at Acme & Co liked it.")).toThrow(/Your words name/);
  approve("Good.")();
  publish();

  expect(onSite()).toMatchObject([{ client: "A maker" }, [{ client: "A maker", person: "" }]]);
  expect(JSON.stringify(onSite())).not.toMatch(/acme|cleo/i);
});

test("an edit while the client reads, or after they approved, needs their approval again", ({
  app,
  admin,
}) => {
  const { id, cleo, ask, decide, publish, reference, onSite } = published(app, admin);
  editCaseStudy(app, admin, id, { title: onSite()[0].title });
  expect(onSite()[0]).toBeDefined();

  editCaseStudy(app, admin, id, { title: "We saved them" });
  expect(onSite()).toEqual(NOTHING);
  expect(publish).toThrow(/has not approved/);

  ask();
  const seen = reference().revision;
  editCaseStudy(app, admin, id, { title: "We saved them from ruin" });
  expect(() => decide(cleo, "approve", { ...WORDS, seen })).toThrow(/edited while you were reading/);
});

test("of two who decide together one counts", ({ app, admin }) => {
  const { cleo, colin, ask, decide } = drafted(app, admin);
  ask();
  decide(colin, "decline");
  expect(() => decide(cleo, "approve", WORDS)).toThrow(/^Colin Customer has already declined this/);
});

test("withdrawing takes down page and quote, and tells the firm", ({ app, admin }) => {
  const { cleo, decide, mailed, onSite } = published(app, admin);
  mailed();
  decide(cleo, "withdraw");
  expect(onSite()).toEqual(NOTHING);
  expect(mailed()).toMatchObject([{ recipient: admin.email, subject: expect.stringContaining("withdrew") }]);
});

test("erasing whoever approved takes it down too", ({ app, admin }) => {
  const { colin, onSite } = published(app, admin);
  erasePersonalData(app, admin, { email: colin.email });
  expect(onSite()).toEqual(NOTHING);
});

test("the quote goes to the trash with its page, and comes back with it", async ({ app, admin }) => {
  const { id, onSite } = published(app, admin);
  const before = onSite();
  deleteCaseStudies(app, admin, [id]);
  expect(readProof(app).quotes).toEqual([]);
  await restoreAll(app, admin);
  expect(onSite()).toEqual(before);
});

test("a name inside another word names nobody", ({ app, admin }) => {
  const { cleo, as, decide, reference } = drafted(app, admin);
  askForReference(app, admin, as(admin), { name: "EY", unnamedAs: "An auditor" });
  expect(() => decide(cleo, "approve", { named: false, quote: "EY's thanks." })).toThrow(
    /Your words name EY/,
  );
  expect(() => decide(cleo, "approve", { quote: "They listened." })).toThrow("Please choose whether");
  decide(cleo, "approve", { named: false, quote: "They listened." });
  expect(reference().status).toBe("approved");
});

test.for(["", "New words."])(
  "a withdrawn quote does not return from the trash once %j is approved",
  async (quote, { app, admin }) => {
    const { cleo, ask, decide, publish, onSite } = published(app, admin);
    deleteProofs(app, admin, [onSite()[1][0].id]);
    decide(cleo, "withdraw");
    ask();
    decide(cleo, "approve", { named: false, quote });
    publish();
    await restoreAll(app, admin);
    expect(onSite()[1].map((one) => one.quote)).toEqual(quote ? [quote] : []);
  },
);

test.for([false, true])(
  "a reference that returns beside a newer one is not public, project deleted meanwhile: %s",
  async (withProject, { app, admin }) => {
    const { id, project, as, reference } = published(app, admin);
    deleteCaseStudies(app, admin, [id]);
    const newer = draftReference(app, admin, as(admin));
    if (withProject) deleteProjects(app, admin, [project.id]);
    for (const entry of inTrash(app, admin).toReversed()) await restoreFromTrash(app, admin, [entry.id]);

    expect(reference().caseStudyId).toBe(newer);
    expect([listPublicCaseStudies(app), readProof(app).quotes]).toEqual([[], []]);
  },
);
