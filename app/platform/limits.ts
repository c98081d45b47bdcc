export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

export const LIMITS = {
  bodyBytes: MEGABYTE,
  articleBytes: 2 * MEGABYTE,
  htmlDepth: 100,
  blocks: 200,
  blockBytes: 200 * KILOBYTE,
  imageBytes: 5 * MEGABYTE,
  imagePixels: 50_000_000,
  documentBytes: 20 * MEGABYTE,
  projectFileBytes: 50 * MEGABYTE,
  filesAtOnce: 10,
  clientBytesADay: 500 * MEGABYTE,
  importBytes: 200 * MEGABYTE,
  lineLength: 200,
  menuLabelLength: 24,
  searchDescriptionLength: 320,
  emailLength: 254,
  textLength: 10_000,
  versions: 50,
  bulkIds: 1000,
  pageSize: 100,
  trashDays: 30,
};

export const IMAGE_TOO_LARGE = `File size must be less than ${LIMITS.imageBytes / MEGABYTE}MB`;
