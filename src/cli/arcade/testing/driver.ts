import { Cells } from "../../terminal/cells.ts";

/** Types at a full-screen app, lets time pass, and reads its screen. */
export function driver(app, reportsReleases = false) {
  const screen = { reportsReleases };
  return {
    press: (name, action = "press") => app.key({ name, action }, screen),
    wait(seconds) {
      for (let tick = 0; tick < seconds * 10; tick++) app.tick(100);
    },
    look(columns = 80, rows = 24) {
      const cells = new Cells(columns, rows);
      app.draw(cells, screen);
      return String(cells);
    },
  };
}
