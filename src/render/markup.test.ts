import { expect, test } from "vitest";
import { markup } from "./markup.ts";

test("escapes values, in text and in attributes", () => {
  expect(String(markup`<a b="${`"'`}">${"<b>&amp;"}</a>`)).toBe('<a b="&quot;&#39;">&lt;b&gt;&amp;amp;</a>');
});

test("nests markup and lists, and keeps zero", () => {
  const items = [0, "<"].map((item) => markup`<i>${item}</i>`);
  expect(String(markup`${items}${false}${null}${undefined}`)).toBe("<i>0</i><i>&lt;</i>");
});

test("drops only what XML forbids", () => {
  expect(String(markup`${"a\0\x1b\uD800\uFFFF\t😀"}`)).toBe("a\t😀");
});
