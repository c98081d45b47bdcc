import { expect, test } from "vitest";
import { oldAddresses } from "./links";

test.for([
  ["https://www.firm.test/wp-content/uploads/a.pdf", true],
  ["https://cdn.firm.test/wp-content/uploads/a.pdf", true],
  ["/content/files/a.pdf", true],
  ["https://firm.files.wordpress.com/2018/a.pdf", true],
  ["https://static1.squarespace.com/static/a.pdf", true],
  ["https://firm.test/about", false],
  ["https://rival.test/wp-content/uploads/a.pdf", false],
  ["https://otherfirm.test/wp-content/uploads/a.pdf", false],
])("whether %s is one of the old site's uploads: %s", ([url, expected]) => {
  const links = oldAddresses(["https://firm.test"], []).linksFrom(undefined, new Map());
  expect(links.isUpload(url)).toBe(expected);
});
