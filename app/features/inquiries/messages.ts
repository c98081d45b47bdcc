import { msg } from "~/platform/language/phrase";

export const INQUIRY_RECEIVED = msg("Thank you for your message! We'll get back to you within 24 hours.");

export const INQUIRY_FAILED = msg("Failed to send message. Please try again.");

export const HOW_HEARD = msg("How did you hear of us?");
