export { ParlourError, type Problem } from "../core/errors.ts";
