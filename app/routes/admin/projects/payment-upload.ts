import { answeringUpload } from "~/http/route.server";
import { paymentAction } from "./payment-action.server";

export const action = answeringUpload(paymentAction);
