// Where the teacher looks at one student's work.
import { pageData } from "../ui/text.js";

/** @import { Student } from "./roster.js" */

/** @param {Student} student */
export const gamePath = ({ state }) => `/g/${state.id}#review`;

/** @param {Student} student */
export const programPath = ({ state }) => `/class/${pageData.code}/code/${state.id}`;
