// What a user does on the page. Squares are found by what a screen reader says of them.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { start } from "./browser.js";

/** The shortest game: Black takes every disc. */
export const WIPE_OUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4";
/** After these, Black has no move and White has. */
export const TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";
export const START = ["........", "........", "........", "...WB...", "...BW...", "........", "........", "........"];

export let site;
before(async () => (site = await start()));
after(() => site?.stop());
export const scene = (name, hash, use, options) => test(name, () => site.visit(hash, use, options));

export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);
export const hashOf = (page) => new URL(page.url()).hash;
export const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.ariaLabel));
export const facts = (page) => page.locator("#facts dd").allTextContents();

export async function squares(page, words) {
  return (await labels(page)).filter((label) => label.includes(words)).map((label) => label.slice(0, 2)).join(" ");
}

export async function says(page, id, words) {
  const text = await page.locator(`#${id}`).textContent();
  (words instanceof RegExp ? assert.match : assert.equal)(text, words);
}

export async function choose(page, names) {
  for (const name of names.split(" ")) await cell(page, name).click();
}

export async function paste(page, text) {
  await page.getByRole("textbox").fill(text);
  await press(page, "Read");
  await page.locator("#text[aria-busy=false]").waitFor();
}

export async function keys(page, names) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

/** Changes the address, and waits until the page has heard of it. */
export async function navigate(page, to) {
  await page.evaluate((to) => new Promise((done) => {
    addEventListener("popstate", () => done(), { once: true });
    if (typeof to === "number") history.go(to);
    else location.hash = to;
  }), to);
}

export const isInSight = (page, id) => page.locator(`#${id}`).evaluate((one) => {
  const { top, bottom } = one.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
});

export async function reload(page) {
  await page.reload();
  await page.locator("body[data-game]").waitFor();
}

export const isPicked = (page, name) => page.getByRole("radio", { name, exact: true }).isChecked();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
