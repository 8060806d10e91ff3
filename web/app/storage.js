import { Drafts } from "../model/drafts.js";
import { Shelf } from "../model/shelf.js";

/** Shared by every tab, and kept after a crash. */
export const shelf = new Shelf(() => localStorage);
/** This tab's own. */
export const tabShelf = new Shelf(() => sessionStorage);
export const drafts = new Drafts(shelf);
