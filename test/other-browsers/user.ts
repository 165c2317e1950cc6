// What a user does to a page, by the words on its controls, with real pointer and key events.
import { expect } from "vitest";

/** Runs in the page. Brings the control whose name matches into view, and gives its middle once nothing lies over it. */
function reach(pattern) {
  const tidy = (text) => text?.replace(/\s+/g, " ").trim();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll("button, a, input, select, textarea, summary, canvas")];
  const namesOf = (control) => [
    control.getAttribute("aria-label"),
    ...[control, ...(control.labels ?? []), ...control.children].map((part) => part.textContent),
  ];
  const control = controls.find(
    (other) =>
      !other.disabled && other.checkVisibility() && namesOf(other).some((name) => new RegExp(pattern).test(tidy(name))),
  );
  if (!control) return null;
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}

export function userOf(driver, home) {
  const text = (selector) =>
    driver.evaluate(
      (query) => [...document.querySelectorAll(query)].map((found) => found.textContent).join("\n"),
      selector,
    );
  const press = async (name) => {
    let middle = null;
    const hasSettled = async () => {
      const last = String(middle);
      middle = await driver.evaluate(reach, name.source ?? `^${name}$`);
      return middle !== null && String(middle) === last;
    };
    await expect.poll(hasSettled, { message: `the control “${name}”` }).toBe(true);
    await driver.click(...middle);
  };
  return {
    ...driver,
    press,
    visit: (route) => driver.goto(home + route),
    sees: (expected, selector = "body") => expect.poll(() => text(selector)).toMatch(expected),
    async fill(name, typed) {
      await press(name);
      await driver.evaluate(() => document.activeElement.select());
      await driver.type(typed);
    },
    drop: (name, content) =>
      driver.evaluate(
        (fileName, fileText) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([fileText], fileName));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        name,
        content,
      ),
  };
}
