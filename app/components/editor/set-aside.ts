import { createContext } from "react";

/** Gives what a textarea is to be drawn with in place of its text: see http/long-texts.server.ts. */
export const SetAsideContext = createContext((text: string): string => text);
