import * as z from "zod";
import { shownOnce } from "~/http/private-value.server";

export const newRecoveryCodes = shownOnce("recovery_codes", z.array(z.string()));
