// Imported on need. Naming the one function here lets a bundler leave out fast-png's encoder.
export { decode } from "fast-png";
