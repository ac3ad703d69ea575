import { momentName } from "../clocks/words";

/** A moment, given in seconds since 1970, in the page's language. */
export const when = (seconds: number) => momentName(seconds * 1000);
