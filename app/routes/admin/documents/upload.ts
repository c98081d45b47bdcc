import { answeringUpload } from "~/http/route.server";
import { uploadAction } from "./upload-action.server";

export const action = answeringUpload(uploadAction);
