import {
  index,
  layout,
  prefix,
  type RouteConfig,
  type RouteConfigEntry,
  route,
} from "@remix-run/route-config";

const NEWSLETTER_OUTCOMES = ["subscribed", "confirmed", "unsubscribed", "request-received"];

/** Admins and clients share these pages. */
const signInRoutes = (area: string): RouteConfigEntry[] =>
  prefix(
    area,
    ["login", "logout", "forgot-password", "reset-password", "invitation"].map((page) =>
      route(page, `routes/auth/${page}.tsx`, { id: `${area}/${page}` }),
    ),
  );

/** A client and an admin's preview get the same pages, so the preview cannot differ from the real thing. */
const portal = (path: string, name: string, ownPages: RouteConfigEntry[] = []): RouteConfigEntry =>
  route(path, "routes/portal/layout.tsx", { id: name }, [
    index("routes/portal/home.ts", { id: `${name}/home` }),
    route("dashboard", "routes/portal/dashboard.tsx", { id: `${name}/dashboard` }),
    route("projects/:id", "routes/portal/project.tsx", { id: `${name}/project` }),
    route("projects/:id/files/:fileId", "routes/portal/download.ts", { id: `${name}/download` }),
    route("projects/:id/requests/:requestId", "routes/portal/request.tsx", { id: `${name}/request` }),
    ...ownPages,
    route("*", "routes/portal/not-found.tsx", { id: `${name}/not-found` }),
  ]);

export default [
  // The public site
  layout("routes/site/frame/layout.tsx", [
    // With a path of its own, this also catches a POST to the home page.
    route("/", "routes/site/frame/boundary.tsx", [
      index("routes/site/home/home.tsx"),
      route("about", "routes/site/about.tsx"),
      route("services", "routes/site/services/list.tsx"),
      route("services/:slug", "routes/site/services/detail.tsx"),
      route("case-studies", "routes/site/case-studies/list.tsx"),
      route("case-studies/:slug", "routes/site/case-studies/detail.tsx"),
      route("blog", "routes/site/blog/list.tsx"),
      route("blog/:slug", "routes/site/blog/post.tsx"),
      route("contact", "routes/site/contact.tsx"),
      route("contact/download/:slug", "routes/site/downloads/request.tsx"),
      route("newsletter", "routes/newsletter/subscribe.tsx"),
      route("newsletter/confirm", "routes/newsletter/confirm.tsx"),
      route("newsletter/unsubscribe", "routes/newsletter/unsubscribe.tsx"),
      ...NEWSLETTER_OUTCOMES.map((name) =>
        route(`newsletter/${name}`, "routes/newsletter/outcome.tsx", { id: `newsletter/${name}` }),
      ),
      route("admin/blog/:id/preview", "routes/admin/blog/preview.tsx"),
      route("admin/pages/:id/preview", "routes/admin/pages/preview.tsx"),
      route("admin/case-studies/:id/preview", "routes/admin/case-studies/preview.tsx"),
      route("admin/contact/:id/proposal/preview", "routes/admin/proposals/preview.tsx"),
      route("admin/proposals/:id", "routes/admin/proposals/detail.tsx"),
      route("client/proposal", "routes/site/proposal/proposal.tsx"),
      route("client/projects/:id/reference", "routes/portal/reference.tsx", { id: "portal/reference" }),
      route("admin/clients/:clientId/preview/projects/:id/reference", "routes/portal/reference.tsx", {
        id: "preview/reference",
      }),
      route("*", "routes/site/page.tsx"),
    ]),
  ]),
  route("brand.css", "routes/site/files/brand-stylesheet.ts"),
  route("favicon.svg", "routes/site/files/brand-icon.ts"),
  route("feed.xml", "routes/site/files/feed.ts"),
  route("robots.txt", "routes/site/files/robots.ts"),
  route("sitemap.xml", "routes/site/files/sitemap.ts"),
  route("uploads/*", "routes/upload.ts"),
  route("images/*", "routes/upload.ts", { id: "images" }),
  route("images/made/:name", "routes/site/files/rendition.ts"),
  route("contact/download/:slug/file", "routes/site/downloads/file.ts"),
  route("client/proposal/file", "routes/site/proposal/file.ts"),
  route("newsletter/one-click", "routes/newsletter/one-click.ts"),

  // Signing in
  layout("routes/auth/layout.tsx", [
    ...signInRoutes("admin"),
    ...signInRoutes("client"),
    route("admin/second-factor", "routes/auth/second-factor.tsx"),
    route("admin/setup", "routes/auth/setup.tsx"),
  ]),

  // The back office
  route("admin", "routes/admin/layout.tsx", [
    index("routes/admin/dashboard.tsx"),
    route("search", "routes/admin/search/results.tsx"),

    route("contact", "routes/admin/inquiries/list.tsx", [
      route("new", "routes/admin/inquiries/new.tsx"),
      route("status", "routes/admin/inquiries/status.tsx"),
      route("delete", "routes/admin/inquiries/delete.tsx"),
    ]),
    route("contact/export", "routes/admin/inquiries/export.ts"),
    route("contact/:id", "routes/admin/inquiries/detail.tsx", [
      route("edit", "routes/admin/inquiries/edit.tsx"),
      route("note", "routes/admin/inquiries/note.tsx"),
      route("notes/:noteId/delete", "routes/admin/inquiries/delete-note.tsx"),
      route("reply", "routes/admin/inquiries/reply.tsx"),
      route("lost", "routes/admin/inquiries/lost.tsx"),
    ]),
    route("contact/:id/proposal", "routes/admin/proposals/new.tsx"),
    route("proposals/:id/file", "routes/admin/proposals/file.ts"),
    route("sources", "routes/admin/sources/list.tsx"),
    route("sources/export", "routes/admin/sources/export.ts"),
    route("contact/:id/convert", "routes/admin/inquiries/convert.tsx"),

    route("clients", "routes/admin/clients/list.tsx", [
      route("new", "routes/admin/clients/new.tsx"),
      route("delete", "routes/admin/clients/delete.tsx"),
    ]),
    route("clients/export", "routes/admin/clients/export.ts"),
    route("clients/:id", "routes/admin/clients/detail.tsx", [route("edit", "routes/admin/clients/edit.tsx")]),

    route("projects", "routes/admin/projects/list.tsx", [
      route("delete", "routes/admin/projects/delete.tsx"),
    ]),
    route("projects/export", "routes/admin/projects/export.ts"),
    route("projects/new", "routes/admin/projects/new.tsx"),
    route("projects/:id", "routes/admin/projects/detail.tsx", [
      route("updates/:updateId/delete", "routes/admin/projects/delete-update.tsx"),
      route("files/:fileId/delete", "routes/admin/projects/delete-file.tsx"),
      route("colleagues/new", "routes/admin/projects/add-colleague.tsx"),
      route("colleagues/:memberId/remove", "routes/admin/projects/remove-colleague.tsx"),
      route("requests/new", "routes/admin/requests/new.tsx"),
      route("requests/:requestId", "routes/admin/requests/detail.tsx"),
      route("requests/:requestId/version", "routes/admin/requests/version.tsx"),
      route("payments/:milestoneId", "routes/admin/projects/payment.tsx"),
      route("payments/:milestoneId/delete", "routes/admin/projects/delete-payment.tsx"),
      route("completed", "routes/admin/projects/completed.tsx"),
      route("reference", "routes/admin/projects/ask-reference.tsx"),
    ]),
    route("projects/:id/requests/new/upload", "routes/admin/requests/new-upload.ts"),
    route("projects/:id/requests/:requestId/version/upload", "routes/admin/requests/version-upload.ts"),
    route("projects/:id/edit", "routes/admin/projects/edit.tsx"),
    route("projects/:id/payments/:milestoneId/upload", "routes/admin/projects/payment-upload.ts"),
    route("projects/:id/upload", "routes/admin/projects/upload.ts"),
    route("projects/:id/files/:fileId", "routes/admin/projects/download.ts"),

    route("blog", "routes/admin/blog/list.tsx", [
      route("archive", "routes/admin/blog/archive.tsx"),
      route("delete", "routes/admin/blog/delete.tsx"),
    ]),
    route("blog/export", "routes/admin/blog/export.ts"),
    route("blog/:id", "routes/admin/blog/edit.tsx"),
    route("pages", "routes/admin/pages/list.tsx", [route("delete", "routes/admin/pages/delete.tsx")]),
    route("pages/:id", "routes/admin/pages/edit.tsx"),
    route("case-studies", "routes/admin/case-studies/list.tsx", [
      route("delete", "routes/admin/case-studies/delete.tsx"),
    ]),
    route("case-studies/:id", "routes/admin/case-studies/edit.tsx"),
    ...["blog", "pages", "case-studies"].map((list) =>
      route(`${list}/:id/versions/:versionId?`, "routes/admin/editors/versions.tsx", {
        id: `admin/${list}/versions`,
      }),
    ),
    route("autosaves", "routes/admin/editors/autosave.ts"),
    route("autosaves/discard", "routes/admin/editors/discard.ts"),
    route("blocks", "routes/admin/editors/blocks.tsx"),
    route("blocks/library", "routes/admin/editors/block-library.ts"),
    route("media", "routes/admin/media/list.tsx", [route("delete", "routes/admin/media/delete.tsx")]),
    route("media/library", "routes/admin/media/library.ts"),
    route("pdfs", "routes/admin/documents/list.tsx", [
      route("delete", "routes/admin/documents/delete.tsx"),
      route(":id", "routes/admin/documents/edit.tsx"),
    ]),
    route("pdfs/upload", "routes/admin/documents/upload.ts"),
    route("pdfs/:id/file", "routes/admin/documents/file.ts"),

    route("team", "routes/admin/team/list.tsx", [
      route("new", "routes/admin/team/edit.tsx", { id: "admin/team/new" }),
      route("delete", "routes/admin/team/delete.tsx"),
      route(":id", "routes/admin/team/edit.tsx"),
    ]),
    route("services", "routes/admin/services/list.tsx", [
      route("delete", "routes/admin/services/delete.tsx"),
    ]),
    route("services/new", "routes/admin/services/edit.tsx", { id: "admin/services/new" }),
    route("services/:id", "routes/admin/services/edit.tsx"),
    route("proof", "routes/admin/proof/list.tsx", [
      route("new", "routes/admin/proof/edit.tsx", { id: "admin/proof/new" }),
      route("delete", "routes/admin/proof/delete.tsx"),
      route(":id", "routes/admin/proof/edit.tsx"),
    ]),
    route("company", "routes/admin/company/edit.tsx"),
    route("menu", "routes/admin/company/menu.tsx"),
    route("wording", "routes/admin/wording/list.tsx", [route(":id", "routes/admin/wording/edit.tsx")]),
    route("settings", "routes/admin/settings/edit.tsx", [
      route("remove-sample", "routes/admin/settings/remove-sample.tsx"),
    ]),
    route("settings/preview", "routes/admin/settings/preview.ts"),

    route("newsletter", "routes/admin/newsletter/list.tsx", [
      route("bulk", "routes/admin/newsletter/bulk.tsx"),
      route("tags", "routes/admin/newsletter/tags.tsx"),
      route("delete", "routes/admin/newsletter/delete.tsx"),
    ]),
    route("newsletter/export", "routes/admin/newsletter/export.ts"),
    route("campaigns", "routes/admin/campaigns/list.tsx", [
      route("delete", "routes/admin/campaigns/delete.tsx"),
    ]),
    route("campaigns/new", "routes/admin/campaigns/new.tsx"),
    route("campaigns/:id", "routes/admin/campaigns/detail.tsx", [
      route("send", "routes/admin/campaigns/send.tsx"),
    ]),
    route("campaigns/:id/edit", "routes/admin/campaigns/edit.tsx"),
    route("campaigns/:id/preview", "routes/admin/campaigns/preview.ts"),
    route("mail", "routes/admin/mail/list.tsx", [route("delete", "routes/admin/mail/delete.tsx")]),

    route("import", "routes/admin/import/upload.tsx"),
    route("import/check", "routes/admin/import/check.ts"),
    route("import/:id", "routes/admin/import/run.tsx"),
    route("import/:id/receipt", "routes/admin/import/receipt.ts"),
    route("redirects", "routes/admin/redirects/list.tsx", [
      route("new", "routes/admin/redirects/new.tsx"),
      route("delete", "routes/admin/redirects/delete.tsx"),
      route(":id", "routes/admin/redirects/edit.tsx"),
    ]),

    route("admins", "routes/admin/admins/list.tsx", [
      route("new", "routes/admin/admins/invite.tsx"),
      route("delete", "routes/admin/admins/remove.tsx"),
    ]),
    route("account", "routes/admin/account/account.tsx", [
      route("second-factor", "routes/admin/account/second-factor.tsx"),
    ]),
    route("personal-data", "routes/admin/personal-data/search.tsx", [
      route("erase", "routes/admin/personal-data/erase.tsx"),
    ]),
    route("personal-data/export", "routes/admin/personal-data/export.ts"),
    route("backups", "routes/admin/backups/list.tsx", [
      route("take-over", "routes/admin/backups/take-over.tsx"),
      route("turn-off", "routes/admin/backups/turn-off.tsx"),
      route("unlock-sheet", "routes/admin/backups/unlock-sheet.tsx"),
      route(":name", "routes/admin/backups/download.tsx"),
      route(":name/delete", "routes/admin/backups/delete.tsx"),
    ]),
    route("backups/off-site", "routes/admin/backups/off-site.tsx"),
    route("backups/recovery-sheet", "routes/admin/backups/recovery-sheet.tsx"),
    route("backups/:name/file", "routes/admin/backups/file.ts"),
    route("trash", "routes/admin/trash/list.tsx", [
      route("restore", "routes/admin/trash/restore.tsx"),
      route("delete", "routes/admin/trash/delete.tsx"),
    ]),
    route("activity", "routes/admin/activity/list.tsx"),
    route("download", "routes/download.tsx", { id: "admin/download" }),
    route("signing-key", "routes/admin/signing-key.tsx"),

    route("*", "routes/admin/not-found.tsx"),
  ]),

  // The client portal
  portal("client", "portal", [
    route("account", "routes/portal/account.tsx"),
    route("projects/:id/upload", "routes/portal/message-upload.ts"),
    route("projects/:id/requests/:requestId/upload", "routes/portal/answer-upload.ts"),
    route("download", "routes/download.tsx", { id: "client/download" }),
  ]),
  portal("admin/clients/:clientId/preview", "preview"),

  // For programs
  route("api/*", "routes/api/route.ts"),
  route("healthz", "routes/health.ts"),
] satisfies RouteConfig;
