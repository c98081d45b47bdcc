import { renderFromStdin } from "~/features/media/rendering.server";
import { command, configFrom, type DataOption } from "./command";

export const renderCommand = command("render", "Work on a large picture for the server").action(
  (options: DataOption) => {
    // Names the folder that the binary unpacks sharp into.
    configFrom(options);
    return renderFromStdin();
  },
);
